import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/http.ts";
import type { OpenMove, TakeBack, Team } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { announce } from "../ui/Toast.tsx";
import { Consent, nameOf } from "./Consent.tsx";
import { MoveInWords } from "./MoveInWords.tsx";

/** What the team must settle besides the game. Only a question for this screen lies over the board. */
export function TeamNotices() {
  const { state, connection } = useTable();
  const { team, seat } = state;
  useVerdicts();
  if (team?.request) return <Request team={team} request={team.request} />;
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
  // Those who must answer see their own losses first, ahead of a bot's whole turn.
  const rank = ({ seat }: OpenMove) => (asked.includes(seat) ? 0 : 1);
  const atStake = team.moves.filter(({ id }) => request.drops.includes(id)).sort((a, b) => rank(a) - rank(b));
  const words = t().team;
  return (
    <Consent
      label={words.request}
      headline={words.asks(nameOf(state, request.asker), request.drops.length)}
      asker={request.asker}
      waitingFor={request.waiting_for}
      agree={(table, key) => api.agree(table, key, request)}
      decline={(table, key) => api.decline(table, key, request)}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol tabIndex={0}>
        {atStake.map((move) => (
          <li key={move.id}>
            <MoveInWords move={move} />
          </li>
        ))}
      </ol>
    </Consent>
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
    announce(t().team.verdicts[kind](nameOf(state, seat), moves));
  }, [verdict?.revision]);
}
