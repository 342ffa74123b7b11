import type { Check, Meter } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";

const MARKS = { done: "check", failed: "close" } as const;

export function Checks({ checks }: { checks?: Check[] }) {
  if (!checks?.length) return null;
  return (
    <span class="checks">
      {checks.map(({ text, state = "open", progress, icon }) => (
        <span class="check" data-state={state}>
          {state !== "remark" && (
            <span class="box" role="img" aria-label={t().agenda.states[state]}>
              {state !== "open" && <Glyph name={MARKS[state]} />}
            </span>
          )}
          {icon && <Icon name={icon} />}
          <span class="check-text">{text}</span>
          {progress && <b>{progress}</b>}
        </span>
      ))}
    </span>
  );
}

/** A meter as a small card, with all its lines. */
export function Checklist({ meter: { face, checks, done } }: { meter: Meter }) {
  return (
    <>
      <span class="checklist-head" data-kind={face.kind}>
        <Icon name={face.icon} />
        <b>{face.title}</b>
        {done && (
          <span role="img" aria-label={t().agenda.met}>
            <Glyph name="check" />
          </span>
        )}
        {face.subtitle && <small>{face.subtitle}</small>}
      </span>
      <Checks checks={checks} />
    </>
  );
}
