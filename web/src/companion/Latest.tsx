import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Entry } from "./Entry.tsx";
import { usePhone } from "./phone.ts";

/** How long other phones' entries leave this one's result in sight. */
const READING_MS = 30_000;
const MOST_LATER_ENTRIES = 2;
const LINES_WORTH_FOLDING = 3;

/** The last entry's result, which says what to do on the table. */
export function Latest() {
  const { state, own } = usePhone();
  const [read, setRead] = useState<string>();
  const [folded, setFolded] = useState<string>();
  const mine = own.value;
  useEffect(() => {
    const timer = setTimeout(() => setRead(mine?.id), READING_MS);
    return () => clearTimeout(timer);
  }, [mine?.id]);

  const standing = state.log.entries.filter(({ undone }) => !undone);
  const last = standing.at(-1);
  const isBeingRead = (id: string) => mine?.isChore && id === mine.id && id !== read;
  const shown = standing
    .slice(-1 - MOST_LATER_ENTRIES)
    .filter((entry) => entry === last || isBeingRead(entry.id));
  const words = t().companion;
  return (
    <div class="latest" aria-live="polite">
      {shown.map((entry) => (
        <div key={entry.id} data-folded={entry.id === folded || undefined}>
          <Entry entry={entry}>
            {entry !== last ? (
              <button type="button" class="tool" aria-label={t().close} onClick={() => setRead(entry.id)}>
                <Glyph name="close" />
              </button>
            ) : (
              entry.lines.length >= LINES_WORTH_FOLDING && (
                <button
                  type="button"
                  class="tool fold"
                  aria-label={words.wholeResult}
                  aria-expanded={entry.id !== folded}
                  onClick={() => setFolded(entry.id === folded ? undefined : entry.id)}
                >
                  <Glyph name="up" />
                </button>
              )
            )}
          </Entry>
        </div>
      ))}
    </div>
  );
}
