import type { OpenMove } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** A move by its first line in the log, with what came of it in smaller type. */
export function MoveInWords({ move }: { move: OpenMove }) {
  const { state, connection } = useTable();
  const [first, ...rest] = connection.playback.lines.value
    .slice(move.start, move.end)
    .map(({ text }) => text);
  return (
    <p class="move-in-words">
      <SeatBadge seat={move.seat} />
      <span>
        {first ?? t().team.silentMove(shortName(state.seats[move.seat]?.name ?? ""))}
        {rest.length > 0 && <small>{rest.join(" ")}</small>}
      </span>
    </p>
  );
}
