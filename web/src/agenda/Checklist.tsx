import type { Meter } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { Checks } from "./Checks.tsx";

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
