import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { isAtOnce } from "../play/frames.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** Team-mates who share this screen. They need no curtain, and take it in any order. */
export function SeatTabs() {
  const { state, connection } = useTable();
  const here = connection.seating.seatsHere(state);
  if (here.length < 2) return null;
  const words = t().team;
  return (
    <nav class="seat-tabs" aria-label={words.atThisScreen}>
      {here.map((seat) => (
        <button
          key={seat}
          type="button"
          data-seat={seat}
          aria-pressed={seat === state.seat}
          onClick={() => connection.seating.takeSeat(state, seat)}
        >
          <SeatBadge seat={seat} />
          <span>{shortName(state.seats[seat]?.name ?? "")}</span>
          {/* Where seats play in turns, a tick would say that they had played. */}
          {isAtOnce(state) && !state.seats[seat]?.waited_for && (
            <i role="img" aria-label={words.nothingToDecide} title={words.nothingToDecide}>
              <Glyph name="check" />
            </i>
          )}
        </button>
      ))}
    </nav>
  );
}
