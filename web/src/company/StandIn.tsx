import { company } from "../api/company.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { shortName } from "../ui/seats.tsx";

/** Tells the person on screen that a bot has their seat, and gives it back. */
export function StandIn() {
  const { state, connection } = useTable();
  const { seat } = state;
  const info = state.seats[seat ?? -1];
  if (seat === null || !info?.bot || state.outcome) return null;
  const words = t().seats;
  const takeBack = () => connection.sendAs(seat, (table, key) => company.handBack(table, key, seat));
  return (
    <div class="team-notice">
      <p role="status">{info.resigned ? words.youResigned : words.standingIn(shortName(info.name))}</p>
      {!info.resigned && (
        <button type="button" class="button primary" onClick={takeBack}>
          {words.takeBack}
        </button>
      )}
    </div>
  );
}
