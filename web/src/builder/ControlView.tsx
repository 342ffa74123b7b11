import type { Control } from "../api/types.ts";
import { Card } from "../cards/Card.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Segments } from "../ui/Segments.tsx";
import { Tool } from "../ui/Tool.tsx";
import type { Draft } from "./draft.ts";

interface Props {
  control: Control;
  refused: boolean;
  draft: Draft;
}

export function ControlView({ control, refused, draft }: Props) {
  const { id, label, most, steps, face } = control;
  const value = draft.valueOf(control);
  const set = (wanted: number) => draft.set(control, Math.min(wanted, most));
  const words = t().builder;
  const less = (
    <Tool glyph="minus" label={words.fewer(label)} disabled={!value} onClick={() => set(value - 1)} />
  );
  const more = (
    <Tool glyph="plus" label={words.more(label)} disabled={value >= most} onClick={() => set(value + 1)} />
  );

  if (face) {
    const goesRound = most === 1 || steps;
    return (
      <div class="pick" data-control={id} data-faulty={refused || undefined}>
        <button
          type="button"
          aria-pressed={value > 0}
          onClick={() => set(goesRound && value === most ? 0 : value + 1)}
        >
          <Card face={face} />
          {value > 0 && (
            <b aria-hidden="true">
              {refused ? "!" : value > 1 && !steps ? `×${value}` : <Glyph name="check" />}
            </b>
          )}
        </button>
        {most > 1 && (
          <div class="count">
            {less}
            <output aria-label={label}>{steps?.[value] ?? value}</output>
            {more}
          </div>
        )}
      </div>
    );
  }
  if (steps) {
    return (
      <Segments
        label={label}
        values={steps.map((label, id) => ({ id, label }))}
        value={value}
        onChange={set}
      />
    );
  }
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="count">
        {less}
        <input
          inputMode="numeric"
          aria-label={label}
          placeholder="0"
          value={value || ""}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => set(Number(event.currentTarget.value.replace(/\D/g, "")))}
        />
        {more}
      </div>
    </fieldset>
  );
}
