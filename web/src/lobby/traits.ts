import type { GameInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { listed } from "../ui/listed.ts";

/** How many play a game, and whether together. */
export function traitsOf({ scenarios, competitive, cooperative }: GameInfo): string {
  const counts = scenarios.flatMap(({ setups }) => setups.map(({ players }) => players));
  const words = t().shelf;
  const way = competitive && cooperative ? words.either : cooperative ? words.cooperative : words.competitive;
  return listed(words.players(Math.min(...counts), Math.max(...counts)), way);
}
