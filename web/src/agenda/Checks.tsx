import type { Check } from "../api/types.ts";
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
