import { Peek } from "../desk/Peek.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { cardsIn } from "../play/zones.ts";
import { Item } from "./Item.tsx";

/** The cards that can be used now, which a small screen keeps behind a tab. */
export function AtHand() {
  const { scene, state, cards, connection } = useTable();
  const hand = state.scene.zones.flatMap((zone) => (zone.layout === "hand" ? cardsIn(zone) : []));
  const ids = new Set(scene.actions.flatMap(({ picks: [first] = [] }) => first ?? []));
  const usable = [...ids].flatMap((id) => cards.value.get(id) ?? []);
  const secret = connection.seating.onlookers.present.value && hand.some(({ id }) => ids.has(id));
  if (!usable.length && !secret) return null;
  return (
    <section class="at-hand" aria-label={t().hero.atHand}>
      {usable.map((card) => (
        <Item key={card.id} card={{ ...card, sockets: [] }} />
      ))}
      {secret && <Peek />}
    </section>
  );
}
