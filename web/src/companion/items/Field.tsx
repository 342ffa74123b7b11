import { useId, useState } from "preact/hooks";
import type { ShownField } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { usePhone } from "../phone.ts";
import { BottomSheet } from "../questions/BottomSheet.tsx";
import { Keypad } from "../questions/Keypad.tsx";
import { Picks } from "../questions/Picks.tsx";
import { Words } from "../questions/Words.tsx";
import { Signs, Source } from "./Remark.tsx";
import { Stepper } from "./Stepper.tsx";

type Value = ShownField["value"];

/** It shows at once what this phone's waiting taps will make of it. */
export function Field({ field: sent }: { field: ShownField }) {
  const { taps } = usePhone();
  const field = { ...sent, value: taps.foresee(sent) };
  return typeof field.value === "boolean" && !field.options?.length ? (
    <Tick field={field} />
  ) : (
    <Setting field={field} />
  );
}

function Tick({ field }: { field: ShownField }) {
  const { taps } = usePhone();
  const id = useId();
  return (
    <div class="tick" data-target={field.target}>
      <input
        id={id}
        type="checkbox"
        checked={field.value === true}
        onChange={() => taps.set(field, !field.value)}
      />
      <Glyph name="check" />
      <p>
        <label for={id}>
          <Signs icon={field.icon} /> {field.label}
        </label>{" "}
        <Source {...field} />
      </p>
    </div>
  );
}

function Setting({ field }: { field: ShownField }) {
  const { taps } = usePhone();
  // As it was when the player began to change it: the server asks if another phone has come between.
  const [seen, setSeen] = useState<ShownField | null>(null);
  const { target, label, value, most, options = [] } = field;
  const isCounted = typeof value === "number" && !options.length;
  const shown = options.find((option) => option.value === value)?.label ?? String(value);
  const opener = (
    <button type="button" class="value" onClick={() => setSeen(field)}>
      <span class="read-aloud">{t().companion.change(label)}</span> <b>{shown}</b>
      {isCounted ? typeof most === "number" && <small>/{most}</small> : <Glyph name="pencil" />}
    </button>
  );
  const set = (to: Value) => {
    if (seen && to !== seen.value) taps.set(seen, to);
    setSeen(null);
  };
  return (
    <div class="setting" data-target={target}>
      <p>
        <Signs icon={field.icon} /> {label} <Source {...field} />
      </p>
      {isCounted ? (
        <Stepper label={label} onStep={(by) => taps.add(field, by)}>
          {opener}
        </Stepper>
      ) : (
        opener
      )}
      {seen && (
        <BottomSheet title={label} onClose={() => setSeen(null)}>
          <Editor field={seen} onAnswer={set} />
        </BottomSheet>
      )}
    </div>
  );
}

function Editor({ field, onAnswer }: { field: ShownField; onAnswer: (to: Value) => void }) {
  const { label, value, options = [] } = field;
  if (options.length) return <Picks answers={options} chosen={[value]} onPick={onAnswer} />;
  if (typeof value === "number") return <Keypad label={label} hint={value} onAnswer={onAnswer} />;
  return <Words label={label} start={String(value)} mayBeEmpty onAnswer={onAnswer} />;
}
