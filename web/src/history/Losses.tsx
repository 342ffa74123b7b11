import type { Line } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { UNREAD } from "../play/frames.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge } from "../ui/seats.tsx";

const wasSeen = (line: Line) => line.private || ["dice", "card", "reveal"].includes(line.cue?.kind ?? "");

/** What going back to a step would drop: the log from the line `from` on. */
export function Losses({ step, from }: { step: number; from: number }) {
  const { present, history } = useTable().connection;
  const lost = present.value?.lines.slice(from) ?? [];
  const earlier = lost.lastIndexOf(UNREAD) + 1;
  const lines = lost.slice(earlier).filter((line) => !(line.private && history.isPublic));
  const words = t().goBack;
  return (
    <>
      <p>{words.loses(history.last - step)}</p>
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ol class="lost-lines" tabIndex={0} aria-label={words.lost}>
          {earlier > 0 && <li class="line">{words.earlier(earlier)}</li>}
          {lines.map((line, index) => (
            <li key={index} class="line">
              {line.seat != null && <SeatBadge seat={line.seat} />}
              <span>{line.text}</span>
              {wasSeen(line) && (
                <i class="seen">
                  <Glyph name="eye" />
                  {words.seen}
                </i>
              )}
            </li>
          ))}
        </ol>
      )}
      <p class="help">{words.chance}</p>
    </>
  );
}
