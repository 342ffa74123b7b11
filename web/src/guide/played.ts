/** The games that this browser has sat down to. The lobby puts the lesson of any other first. */

import { rememberedList } from "../remembered.ts";

const played = rememberedList<string>("played");

export const hasPlayed = (game: string) => played.read().includes(game);

export function notePlayed(game: string): void {
  if (!hasPlayed(game)) played.change((games) => [...games, game]);
}
