/** What a person has chosen for a new table. It outlives a change of scenario, wherever it still applies. */

import { api } from "../api/http.ts";
import type { OptionInfo, ScenarioInfo } from "../api/types.ts";
import { writingFor } from "../builder/writing.ts";
import { sitAtNewTable } from "../route.ts";
import { attempt } from "../ui/Toast.tsx";
import { isPerson, type Seat } from "./SeatRow.tsx";

const USUAL_BOT = "greedy";

export interface Wishes {
  players?: number;
  options: Record<string, string>;
  seats: Record<number, Seat>;
  name: string;
}

export const NO_WISHES: Wishes = { options: {}, seats: {}, name: "" };

/** The wishes that this scenario can grant, with defaults for the rest. */
export function settle({ id: scenario, setups }: ScenarioInfo, wishes: Wishes) {
  const setup = setups.find((each) => each.players === wishes.players) ?? setups[0];
  const { players = 0, options = [], cooperative: usually = false } = setup ?? {};
  const applies = ({ only_with: needed }: OptionInfo): boolean =>
    !needed || options.some((other) => other.id === needed.option && valueFor(other) === needed.value);
  const granted = (option: OptionInfo) =>
    applies(option)
      ? option.values.find(({ id, withheld }) => id === wishes.options[option.id] && !withheld)
      : undefined;
  const valueFor = (option: OptionInfo): string =>
    (option.written ? writingFor(scenario, option.id).value : granted(option)?.id) || option.default;
  const values = Object.fromEntries(options.map((option) => [option.id, valueFor(option)]));
  const unusual = options.some((option) => granted(option)?.cooperative === !usually);
  const seats = Array.from(
    { length: players },
    (_, seat) => wishes.seats[seat] ?? { name: "", player: seat ? USUAL_BOT : "screen" },
  );
  return { options, applies, valueFor, values, seats, cooperative: usually !== unusual };
}

export function startGame(scenario: ScenarioInfo, wishes: Wishes): Promise<boolean> {
  const { values, seats } = settle(scenario, wishes);
  const table = {
    scenario: scenario.id,
    pack: scenario.pack,
    name: wishes.name,
    options: values,
    seats: seats.map((seat) => (isPerson(seat) ? "human" : seat.player)),
    seat_names: seats.map((seat) => seat.name),
    by_link: seats.flatMap(({ player }, seat) => (player === "link" ? seat : [])),
  };
  return attempt(async () => sitAtNewTable(await api.create(table)));
}
