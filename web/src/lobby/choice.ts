/** The game that was last taken down from the shelf, and the pack with which each was last played. */

import type { Signal } from "@preact/signals";
import { api } from "../api/http.ts";
import type { GameInfo } from "../api/types.ts";
import { rememberedText } from "../remembered.ts";

export const gameChosen = rememberedText("game");

const packs = new Map<string, Signal<string>>();

export function packChosenFor(game: string): Signal<string> {
  const chosen = packs.get(game) ?? rememberedText(`pack.${game}`);
  packs.set(game, chosen);
  return chosen;
}

export function takeDown(game: string, pack: string): void {
  gameChosen.value = game;
  packChosenFor(game).value = pack;
}

/** It is the built-in one if the chosen pack has since been removed. */
export const packOf = (game: GameInfo) =>
  game.packs.find(({ label }) => label === packChosenFor(game.id).value);

/** The game's scenarios and options follow its pack. */
export async function withPack(game: GameInfo): Promise<GameInfo> {
  const pack = packOf(game);
  return pack ? api.game(game.id, pack.label) : game;
}
