import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/http.ts";
import type { OpenMove, TableState, TakeBack, Team } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { announce } from "../ui/Toast.tsx";
import { MoveInWords } from "./MoveInWords.tsx";

/** What the team must settle besides the game. Only a question for this screen lies over the board. */
export function TeamNotices() {
  const { state, connection } = useTable();
  const { team, seat } = state;
  useVerdicts();
  if (team?.request) {
    const asked = connection.seating.askedToAgree(state).length > 0;
    return asked ? <Request team={team} request={team.request} /> : <Awaited request={team.request} />;
  }
  if (!team?.bots_held || seat === null) return null;
  return (
    <div class="team-notice">
      <p role="status">{t().team.botsHeld}</p>
      <button type="button" class="button" onClick={() => connection.sendAs(seat, api.releaseBots)}>
        {t().team.releaseBots}
      </button>
    </div>
  );
}

function Request({ team, request }: { team: Team; request: TakeBack }) {
  const { state, connection } = useTable();
  const asked = connection.seating.askedToAgree(state);
  const answer = (seat: number, call: typeof api.agree) => () =>
    connection.sendAs(seat, (table, key) => call(table, key, request));
  // Those who must answer see their own losses first, ahead of a bot's whole turn.
  const rank = ({ seat }: OpenMove) => (asked.includes(seat) ? 0 : 1);
  const atStake = team.moves.filter(({ id }) => request.drops.includes(id)).sort((a, b) => rank(a) - rank(b));
  const words = t().team;
  return (
    <section class="take-back-request" aria-label={words.request}>
      <p role="alert">{words.asks(nameOf(state, request.asker), request.drops.length)}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol tabIndex={0}>
        {atStake.map((move) => (
          <li key={move.id}>
            <MoveInWords move={move} />
          </li>
        ))}
      </ol>
      {asked.map((seat) => (
        <fieldset key={seat} class="button-row" aria-label={nameOf(state, seat)}>
          <SeatBadge seat={seat} />
          <b>{words.doYouAgree(nameOf(state, seat))}</b>
          <button type="button" class="button" onClick={answer(seat, api.decline)}>
            {words.refuse}
          </button>
          <button type="button" class="button primary" onClick={answer(seat, api.agree)}>
            {words.agree}
          </button>
        </fieldset>
      ))}
      <Withdraw request={request} />
    </section>
  );
}

/** A request as those see it who need not answer, and may play on. */
function Awaited({ request }: { request: TakeBack }) {
  const { state } = useTable();
  const words = t().team;
  return (
    <div class="team-notice">
      <p role="status">
        <b>{words.asks(nameOf(state, request.asker), request.drops.length)}.</b>{" "}
        {words.waitingFor(request.waiting_for.map((seat) => nameOf(state, seat)).join(", "))}
      </p>
      <Withdraw request={request} />
    </div>
  );
}

function Withdraw({ request }: { request: TakeBack }) {
  const { state, connection } = useTable();
  if (!connection.seating.seatsHere(state).includes(request.asker)) return null;
  const withdraw = () => connection.sendAs(request.asker, (table, key) => api.decline(table, key, request));
  return (
    <button type="button" class="button" onClick={withdraw}>
      {t().team.withdraw}
    </button>
  );
}

const nameOf = ({ seats }: TableState, seat: number) => shortName(seats[seat]?.name ?? "");

/** Says how each take-back ended, but for one that the reader made of a single move: that is plain to see. */
function useVerdicts(): void {
  const { state } = useTable();
  const verdict = state.team?.verdict;
  const told = useRef(verdict?.revision);
  useEffect(() => {
    if (!verdict || verdict.revision === told.current) return;
    told.current = verdict.revision;
    const { kind, seat, moves = 0 } = verdict;
    if (kind === "done" && seat === state.seat && moves === 1) return;
    announce(t().team.verdicts[kind](nameOf(state, seat), moves));
  }, [verdict?.revision]);
}
