import { useLayoutEffect, useState } from "preact/hooks";
import type { Card, Inventory, Zone } from "../api/types.ts";
import { Peek } from "../desk/Peek.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { belongingsOf, berthsOf, cardsIn } from "../play/zones.ts";
import { isRoomy } from "../ui/screen.ts";
import { Item } from "./Item.tsx";
import { useDropping } from "./picking.ts";
import { Racks } from "./Racks.tsx";
import { Vitals } from "./Vitals.tsx";

type Tab = "map" | "hero" | "offers";

const GLYPHS = { map: "map", hero: "bag", offers: "cards" } as const;

/** The reader's hero or, for a spectator, the one who is playing. */
export function HeroDesk() {
  const { scene, state, pieces } = useTable();
  const { inventories = [] } = scene;
  const seat = state.seat ?? pieces.value.find(({ active }) => active)?.seat;
  const inventory = inventories.find((each) => each.seat === seat) ?? inventories[0];
  return inventory ? <Belongings inventory={inventory} /> : null;
}

/** A column beside the board. On a small screen, a strip under it, whose tabs open over the board. */
function Belongings({ inventory }: { inventory: Inventory }) {
  const { scene, state, shop, gesture, item } = useTable();
  const [chosen, setTab] = useState<Tab>("map");
  const tab = chosen === "map" && isRoomy.value ? "hero" : chosen;
  const own = scene.zones.filter(
    ({ layout, seat, cards }) =>
      cards?.length && (layout === "hand" || (layout === "row" && seat === inventory.seat)),
  );
  const markets = scene.zones.filter(({ layout, cards }) => layout === "market" && cards?.length);

  const things: Record<Tab, { id: string }[]> = {
    map: [],
    hero: [...belongingsOf(inventory), ...berthsOf(inventory), ...own.flatMap(cardsIn)],
    offers: markets.flatMap(cardsIn),
  };
  const picks = scene.actions.flatMap(({ picks: [first] = [], role }) => (role !== "idle" && first) || []);
  const lies = (tab: Tab) => (pick: string) => things[tab].some(({ id }) => id === pick);
  // A question that only one tab can answer opens it. Any other, or a menu on the board, brings the board back.
  const buttons = scene.actions.some(({ picks }) => !picks?.length);
  const needed =
    buttons || !picks.length
      ? undefined
      : (["hero", "offers"] as const).find((each) => picks.every(lies(each)));
  const confirming = gesture.menu.value.length > 0 && !item.value;
  useLayoutEffect(() => setTab(needed ?? "map"), [needed, confirming, state.decision?.question]);

  const words = t().hero;
  const tabs = (["map", "hero", "offers"] as const).filter(
    (each) => ({ map: !isRoomy.value, hero: true, offers: markets.length })[each],
  );
  return (
    <section
      class="hero-desk inventory"
      data-seat={inventory.seat}
      aria-label={words.title}
      {...useDropping(inventory.id)}
    >
      <Vitals key={inventory.seat} inventory={inventory} />
      {tabs.length > 1 && (
        <nav class="tabs">
          {tabs.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === tab}
              data-glow={each !== tab && picks.some(lies(each)) ? "plain" : undefined}
              onClick={() => setTab(each === tab ? "map" : each)}
            >
              <Glyph name={GLYPHS[each]} />
              {words[each === "map" && shop.value ? "shop" : each]}
            </button>
          ))}
        </nav>
      )}
      {tab !== "map" && (
        <div class="belongings">
          {tab === "hero" && <Racks inventory={inventory} />}
          {tab === "hero" && <Peek />}
          {(tab === "hero" ? own : markets).map((zone) => (
            <Row key={zone.id} {...zone} />
          ))}
        </div>
      )}
    </section>
  );
}

function Row({ title, layout, cards = [] }: Zone) {
  const cutOf = ({ face }: Card) => (face && (layout !== "hand" || cards.length === 1) ? "ware" : "tile");
  return (
    <section class={`berths berths-${layout}`} aria-label={title}>
      <h3>{title}</h3>
      {cards.map((card) => (
        <Item key={card.id} card={card} cut={cutOf(card)} />
      ))}
    </section>
  );
}
