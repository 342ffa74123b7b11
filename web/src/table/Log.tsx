import { useMemo } from "preact/hooks";
import type { Line } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { useWholeLog } from "../play/useWholeLog.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { classes } from "../ui/classes.ts";
import { SeatBadge } from "../ui/seats.tsx";

/** The game in words. CSS keeps it scrolled to the end, unless the reader has scrolled back. */
export function Log() {
  const { connection } = useTable();
  const { start, lines, readEarlier } = useWholeLog(connection);
  const veiled = connection.seating.onlookers.veiled.value;
  return (
    <div class="log" role="log" aria-label={t().table.log}>
      <ol>
        {lines.map((line, index) => !(line.private && veiled) && <Entry key={start + index} line={line} />)}
      </ol>
      {start > 0 && (
        <button type="button" class="button" onClick={readEarlier}>
          {t().table.earlierLines}
        </button>
      )}
    </div>
  );
}

export function Entry({ line }: { line: Line }) {
  // A long game has a thousand lines, of which only the last are new.
  return useMemo(
    () => (
      <li class={classes("line", { heading: line.heading })}>
        {line.seat != null && <SeatBadge seat={line.seat} />}
        <span>{line.text}</span>
        <RuleLink rule={line.rule} />
      </li>
    ),
    [line],
  );
}
