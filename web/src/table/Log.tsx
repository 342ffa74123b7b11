import { useMemo } from "preact/hooks";
import type { Line } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { useWholeLog } from "../play/useWholeLog.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { classes } from "../ui/classes.ts";
import { SeatBadge } from "../ui/seats.tsx";

/** The game in words. CSS keeps it scrolled to the end, unless the reader has scrolled back. */
export function Log() {
  const { state, connection } = useTable();
  const { start, lines, readEarlier } = useWholeLog(connection);
  const { history } = connection;
  const news = history.shown.value?.news ?? Number.POSITIVE_INFINITY;
  const veiled = connection.seating.onlookers.veiled.value;
  return (
    <div class="log" role="log" aria-label={t().table.log}>
      <ol>
        {lines.map(
          (line, index) =>
            !(line.private && veiled) && (
              <Entry
                key={start + index}
                line={line}
                place={state.guide ? undefined : start + index}
                isNews={start + index >= news}
              />
            ),
        )}
      </ol>
      {start > 0 && !(history.isOpen.value && history.isPublic) && (
        <button type="button" class="button" onClick={readEarlier}>
          {t().table.earlierLines}
        </button>
      )}
    </div>
  );
}

export function Entry({ line, place, isNews }: { line: Line; place?: number; isNews?: boolean }) {
  const { history } = useTable().connection;
  const { atLine } = t().history;
  // A long game has a thousand lines, of which only the last are new.
  return useMemo(
    () => (
      <li class={classes("line", { heading: line.heading, "just-then": isNews })}>
        {line.seat != null && <SeatBadge seat={line.seat} />}
        <span>{line.text}</span>
        <RuleLink rule={line.rule} />
        {place !== undefined && (
          // A keyboard has the slider, and is spared a stop at every line.
          <button
            type="button"
            class="to-step"
            tabIndex={-1}
            title={atLine}
            aria-label={atLine}
            onClick={() => history.open({ line: place })}
          >
            <Glyph name="history" />
          </button>
        )}
      </li>
    ),
    [line, place, isNews, atLine],
  );
}
