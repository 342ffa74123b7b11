import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/http.ts";
import type { OpenMove, TakeBack, Team } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { announce } from "../ui/Toast.tsx";
import { MoveInWords } from "./MoveInWords.tsx";

/** What the team must settle besides the game. It lies over the board, which stays in play. */
export function TeamNotices() {
  const { state, connection } = useTable();
  const { team, seat } = state;
  useVerdicts();
  if (team?.request) return <Request team={team} request={team.request} />;
  if (!team?.bots_held || seat === null) return null;
  return (
    <div class="team-notice bots-held">
      <p role="status">{t().team.botsHeld}</p>
      <button type="button" class="button" onClick={() => connection.sendAs(seat, api.releaseBots)}>
        {t().team.releaseBots}
      </button>
    </div>
  );
}

function Request({ team, request }: { team: Team; request: TakeBack }) {
  const { state, connection } = useTable();
  const name = (seat: number) => shortName(state.seats[seat]?.name ?? "");
  const here = connection.seatsHere(state);
  const answer = (seat: number, call: typeof api.agree) => () =>
    connection.sendAs(seat, (table, key) => call(table, key, request));
  // Those who must answer see their own losses first, ahead of a bot's whole turn.
  const rank = ({ seat }: OpenMove) => (request.waiting_for.includes(seat) ? 0 : 1);
  const atStake = team.moves.filter(({ id }) => request.drops.includes(id)).sort((a, b) => rank(a) - rank(b));
  const words = t().team;
  return (
    <section class="team-notice request" aria-label={words.request}>
      <p role="alert">{words.asks(name(request.asker), request.drops.length)}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol tabIndex={0}>
        {atStake.map((move) => (
          <li key={move.id}>
            <MoveInWords move={move} />
          </li>
        ))}
      </ol>
      {request.waiting_for.map((seat) =>
        here.includes(seat) ? (
          <fieldset key={seat} class="button-row" aria-label={name(seat)}>
            <SeatBadge seat={seat} />
            <b>{words.doYouAgree(name(seat))}</b>
            <button type="button" class="button" onClick={answer(seat, api.decline)}>
              {words.refuse}
            </button>
            <button type="button" class="button primary" onClick={answer(seat, api.agree)}>
              {words.agree}
            </button>
          </fieldset>
        ) : (
          <p key={seat} class="awaited">
            <SeatBadge seat={seat} /> {words.waitingFor(name(seat))}
          </p>
        ),
      )}
      {here.includes(request.asker) && (
        <button type="button" class="button" onClick={answer(request.asker, api.decline)}>
          {words.withdraw}
        </button>
      )}
    </section>
  );
}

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
    announce(t().team.verdicts[kind](shortName(state.seats[seat]?.name ?? ""), moves));
  }, [verdict?.revision]);
}
