import { useMemo } from "preact/hooks";
import type { Line } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { classes } from "../ui/classes.ts";
import { SeatBadge } from "../ui/seats.tsx";

/** The game in words. CSS keeps it scrolled to the end, unless the reader has scrolled back. */
export function Log() {
  const { playback, seating } = useTable().connection;
  const lines = playback.lines.value.filter((line) => !(line.private && seating.onlookers.veiled.value));
  return (
    <div class="log" role="log" aria-label={t().table.log}>
      <ol>
        {lines.map((line, index) => (
          <Entry key={index} line={line} />
        ))}
      </ol>
    </div>
  );
}

function Entry({ line }: { line: Line }) {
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
