import type { ComponentChildren } from "preact";
import type { ShownEntry } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { Remarks } from "./items/Remark.tsx";
import { usePhone } from "./phone.ts";
import { Rolled } from "./questions/Throw.tsx";

/** Its children are further tools. */
export function Entry({ entry, children }: { entry: ShownEntry; children?: ComponentChildren }) {
  const phone = usePhone();
  const { id, title, lines, seat, undone, overridden } = entry;
  const own = phone.own.value;
  const words = t().companion;
  return (
    <article class="entry" data-undone={undone || undefined}>
      <header>
        <h2>{title}</h2>
        <span class="author">
          {typeof seat === "number" ? (
            <>
              <SeatBadge seat={seat} /> <span>{shortName(phone.nameOf(seat))}</span>
            </>
          ) : (
            <span>{words.sharedPhone}</span>
          )}
        </span>
        {overridden && <span class="tag overridden">{words.overridden}</span>}
        {undone && <span class="tag">{words.undone}</span>}
      </header>
      <div class="entry-lines">
        {own?.id === id && <Rolled throws={own.throws} />}
        <Remarks remarks={lines} />
      </div>
      <div class="entry-tools">
        {!undone && (
          <button
            type="button"
            class="undo"
            aria-label={words.undoThis(title)}
            onClick={() => phone.undo(entry)}
          >
            <Glyph name="undo" />
            {words.undo}
          </button>
        )}
        {children}
      </div>
    </article>
  );
}
