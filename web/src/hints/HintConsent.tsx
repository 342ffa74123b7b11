import { api } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { type Table, useTable } from "../play/table.ts";
import { SeatBadge } from "../ui/seats.tsx";

const namesOf = ({ state }: Table, seats: number[]) => seats.map((seat) => state.seats[seat]?.name ?? "");

/** The people at this screen who have yet to agree. */
const askedHere = ({ state, connection }: Table) =>
  connection.seating.seatsHere(state).filter((seat) => state.hints.waiting_for.includes(seat));

/** Where the table stands on hints, with a button for each person here who has yet to agree. */
export function HintConsent({ titled }: { titled?: boolean }) {
  const table = useTable();
  const { state, connection } = table;
  const { agreed, waiting_for } = state.hints;
  if (state.seat === null || state.seats[state.seat]?.bot || agreed.length + waiting_for.length < 2)
    return null;
  const words = t().hints;
  return (
    <div class="hint-consent">
      <p class="help">
        {titled && <b>{words.title}. </b>}
        {words.help}
      </p>
      <p role="status">{waiting_for.length ? words.waitingFor(namesOf(table, waiting_for)) : words.on}</p>
      <div class="button-row">
        {agreed.length > 0 && <Refuse label={waiting_for.length ? words.refuse : words.turnOff} />}
        {askedHere(table).map((seat) => (
          <button
            key={seat}
            type="button"
            class="button primary"
            onClick={() => connection.sendAs(seat, api.allowHints)}
          >
            <SeatBadge seat={seat} />
            {words.agrees(state.seats[seat]?.name ?? "")}
          </button>
        ))}
      </div>
    </div>
  );
}

/** A wish for hints that comes from another screen. */
export function HintRequest() {
  const table = useTable();
  const { agreed } = table.state.hints;
  const [seat] = askedHere(table);
  const here = table.connection.seating.seatsHere(table.state);
  if (seat === undefined || agreed.every((each) => here.includes(each))) return null;
  const words = t().hints;
  return (
    <div class="team-notice">
      <p role="status">{words.request(namesOf(table, agreed), table.state.seats[seat]?.name ?? "")}</p>
      <Refuse label={words.refuse} />
      <button type="button" class="button" onClick={() => table.connection.sendAs(seat, api.allowHints)}>
        {t().team.agree}
      </button>
    </div>
  );
}

function Refuse({ label }: { label: string }) {
  const { state, connection } = useTable();
  const seat = connection.seating.seatsHere(state).find((each) => !state.seats[each]?.bot) ?? 0;
  return (
    <button type="button" class="button" onClick={() => connection.sendAs(seat, api.refuseHints)}>
      {label}
    </button>
  );
}
