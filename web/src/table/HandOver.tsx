import type { TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import type { Connection } from "../play/connection.ts";
import { Interlude } from "../ui/Interlude.tsx";
import { SeatBadge } from "../ui/seats.tsx";

interface Props {
  connection: Connection;
  state: TableState;
  seat: number;
}

/** Stands in for the whole table, so that no hand or private line of the log is on the page. */
export function HandOver({ connection, state, seat }: Props) {
  const name = state.seats[seat]?.name ?? "";
  const words = t().handOver;
  return (
    <Interlude icon="blindfold">
      <h1>{words.title(name)}</h1>
      <p>{words.text}</p>
      <button type="button" class="button primary large" onClick={() => connection.takeSeat(state, seat)}>
        <SeatBadge seat={seat} />
        {words.confirm(name)}
      </button>
      {state.can_undo && connection.holder.value === state.seat && (
        <button type="button" class="button" onClick={() => connection.undo(state.revision)}>
          {t().table.undo}
        </button>
      )}
    </Interlude>
  );
}
