import type { ComponentChildren } from "preact";
import type { Committed, TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

type Call = (table: string, key: string) => Promise<Committed>;

interface Props {
  label: string;
  headline: string;
  asker: number;
  waitingFor: number[];
  agree: Call;
  /** Refuses or, for the asker, withdraws. */
  decline: Call;
  /** Keeps it off the board, even for those who must answer. */
  folded?: boolean;
  /** One who has agreed may still refuse. */
  anyoneRefuses?: boolean;
  /** What is at stake. */
  children: ComponentChildren;
}

export const nameOf = ({ seats }: TableState, seat: number) => shortName(seats[seat]?.name ?? "");

/** A request to undo moves. It lies over the board for those who must answer, and is one line for others. */
export function Consent(props: Props) {
  const { label, headline, asker, waitingFor, agree, decline, folded, anyoneRefuses, children } = props;
  const { state, connection } = useTable();
  const here = connection.seating.seatsHere(state).filter((seat) => !state.seats[seat]?.bot);
  const asked = here.filter((seat) => waitingFor.includes(seat));
  const button = (seat: number, call: Call, text: string) => (
    <button
      type="button"
      class={call === agree ? "button primary" : "button"}
      onClick={() => connection.sendAs(seat, call)}
    >
      {text}
    </button>
  );
  const words = t().team;
  const withdraw = here.includes(asker) && button(asker, decline, words.withdraw);
  const [first] = asked;
  if (folded || first === undefined) {
    return (
      <div class="team-notice">
        <p role="status">
          <b>{headline}.</b>{" "}
          {first === undefined
            ? words.waitingFor(waitingFor.map((seat) => nameOf(state, seat)).join(", "))
            : words.doYouAgree(nameOf(state, first))}
        </p>
        {withdraw || (anyoneRefuses && here[0] !== undefined && button(here[0], decline, words.refuse))}
        {first !== undefined && button(first, agree, words.agree)}
      </div>
    );
  }
  return (
    <section class="take-back-request" aria-label={label}>
      <p role="alert">{headline}</p>
      {children}
      {asked.map((seat) => (
        <fieldset key={seat} class="button-row" aria-label={nameOf(state, seat)}>
          <SeatBadge seat={seat} />
          <b>{words.doYouAgree(nameOf(state, seat))}</b>
          {button(seat, decline, words.refuse)}
          {button(seat, agree, words.agree)}
        </fieldset>
      ))}
      {withdraw}
    </section>
  );
}
