import type { Card, Inventory, Scene, Zone } from "../api/types.ts";

const withSocketed = (card: Card) => [card, ...(card.sockets?.flatMap(({ card }) => card ?? []) ?? [])];

/** With those in their sockets. */
export const cardsIn = ({ cards = [] }: Pick<Zone, "cards">) => cards.flatMap(withSocketed);

export const berthsOf = ({ racks }: Inventory) => racks.flatMap(({ berths }) => berths);

export const belongingsOf = (inventory: Inventory) =>
  cardsIn({ cards: [...inventory.tokens, ...berthsOf(inventory).flatMap(({ card }) => card ?? [])] });

/** The cards of the inventories and of the shop. */
export const goodsOf = ({ inventories = [], shop }: Scene) => [
  ...inventories.flatMap(belongingsOf),
  ...(shop?.stalls.flatMap(cardsIn) ?? []),
];

export const lotsOf = ({ country }: Scene): Card[] =>
  country?.towns.flatMap(({ buildings, units, services = [] }) => [...buildings, ...units, ...services]) ??
  [];

export const hasHeroes = ({ inventories }: Scene) => Boolean(inventories?.length);

/** A game with a market or inventories keeps its cards beside the board, and not in the dock. */
export const hasDesk = (scene: Scene) =>
  hasHeroes(scene) || scene.zones.some(({ layout }) => layout === "market" || layout === "sheet");

export const grows = (scene?: Scene) => Boolean(scene?.boards.some(({ grows }) => grows));
