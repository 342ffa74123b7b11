import type { OptionInfo } from "../api/types.ts";
import { Segments } from "../ui/Segments.tsx";
import { Select } from "../ui/Select.tsx";

const MOST_SEGMENTS = 3;

interface Props {
  option: OptionInfo;
  value: string;
  onChange: (value: string) => void;
}

/** A value that the scenario withholds stays in sight, with the reason under it. */
export function OptionField({ option: { label, values }, value, onChange }: Props) {
  const [only, other] = values;
  if (only && !other) {
    return (
      <p class="field fact">
        <span>{label}</span> {only.label}
      </p>
    );
  }
  const Field = values.length > MOST_SEGMENTS ? Select : Segments<string>;
  const offered = values.map(({ id, label, withheld }) => ({ id, label, disabled: withheld !== null }));
  return (
    <div>
      <Field label={label} values={offered} value={value} onChange={onChange} />
      {values.map(
        ({ id, withheld }) =>
          withheld && (
            <p key={id} class="help">
              {withheld}
            </p>
          ),
      )}
    </div>
  );
}
