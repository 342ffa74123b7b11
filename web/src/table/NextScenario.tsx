import { api } from "../api/http.ts";
import type { TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { startGame, type Wishes } from "../lobby/setup.ts";
import { useFetched } from "../ui/useFetched.ts";

/** The id that would follow a numbered scenario's. */
export const following = (scenario: string) =>
  /\d$/.test(scenario) && scenario.replace(/\d+$/, (number) => String(Number(number) + 1));

/** Starts that scenario, if there is one, with the same company and whichever options still apply. */
export function NextScenario({ state, wanted }: { state: TableState; wanted: string }) {
  const { game, pack, options, seats } = state;
  const { data: offered } = useFetched(() => api.game(game, pack));
  const next = offered?.scenarios.find(
    ({ id, setups }) => id === wanted && setups.some(({ players }) => players === seats.length),
  );
  if (!next) return null;
  const wishes: Wishes = {
    players: seats.length,
    options,
    seats: seats.map(({ name, kind, bot }) =>
      kind === "bot" && bot ? { name: "", player: bot } : { name, player: kind },
    ),
    name: "",
  };
  return (
    <button type="button" class="button primary" onClick={() => startGame(next, wishes)}>
      {t().result.next(next.name)}
    </button>
  );
}
