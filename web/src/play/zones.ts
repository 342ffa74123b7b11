import type { Card, Zone } from "../api/types.ts";

export const socketed = ({ sockets = [] }: Card) => sockets.flatMap(({ card }) => card ?? []);

/** With those in their sockets. */
export const cardsIn = ({ cards = [] }: Zone) => cards.flatMap((card) => [card, ...socketed(card)]);
