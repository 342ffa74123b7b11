import type { Card, Scene, Zone } from "../api/types.ts";

const socketed = ({ sockets = [] }: Card) => sockets.flatMap(({ card }) => card ?? []);

/** With those in their sockets. */
export const cardsIn = ({ cards = [] }: Zone) => cards.flatMap((card) => [card, ...socketed(card)]);

/** A game with a market keeps its cards beside the board, and not in the dock. */
export const hasDesk = ({ zones }: Scene) =>
  zones.some(({ layout }) => layout === "market" || layout === "sheet");
