import { api } from "../api/http.ts";
import type { ScenarioInfo, TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { startGame, type Wishes } from "../lobby/setup.ts";
import { useBusy } from "../ui/useBusy.ts";
import { useFetched } from "../ui/useFetched.ts";

/** The scenario whose number follows this table's, if it takes as many players. */
export function useNextScenario({ game, pack, scenario, seats }: TableState, isWanted: boolean) {
  const id = scenario.replace(/\d+$/, (number) => String(Number(number) + 1));
  const isSought = isWanted && id !== scenario;
  const { data: offered } = useFetched(async () => (isSought ? api.game(game, pack) : undefined), [isSought]);
  return offered?.scenarios.find(
    (each) => each.id === id && each.setups.some(({ players }) => players === seats.length),
  );
}

/** Starts it with the same company, and whichever options still apply. */
export function NextScenario({ state: { options, seats }, next }: { state: TableState; next: ScenarioInfo }) {
  const [starting, run] = useBusy();
  const wishes: Wishes = {
    players: seats.length,
    options,
    seats: seats.map(({ name, kind, bot }) =>
      kind === "bot" && bot ? { name: "", player: bot } : { name, player: kind },
    ),
    name: "",
  };
  return (
    <button
      type="button"
      class="button primary"
      disabled={starting}
      onClick={() => run(() => startGame(next, wishes))}
    >
      {t().result.next(next.name)}
    </button>
  );
}
