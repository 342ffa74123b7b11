import { useLayoutEffect, useState } from "preact/hooks";
import type { Zone } from "../api/types.ts";
import { ClashPanel } from "../armies/ClashPanel.tsx";
import { MusterPanel } from "../armies/MusterPanel.tsx";
import { CardButton } from "../cards/CardButton.tsx";
import { t } from "../i18n/language.ts";
import { type Table, useTable } from "../play/table.ts";
import { cardsIn } from "../play/zones.ts";
import { Counter } from "../table/Counter.tsx";
import { classes } from "../ui/classes.ts";
import { isRoomy } from "../ui/screen.ts";
import { Peek } from "./Peek.tsx";
import { SheetButton, UnitCard } from "./Sheets.tsx";

const TABS = ["market", "hand"] as const;

/** What lies on the desk, the tab that can act, and whether there is any call for it. */
export function deskOf(table: Table) {
  const { scene, state, muster, clash } = table;
  const laid = (layout: Zone["layout"]) => scene.zones.filter((zone) => zone.layout === layout);
  const acts = (zone: Zone) =>
    scene.actions.some(({ picks }) => cardsIn(zone).some(({ id }) => picks?.includes(id)));
  const [markets, hands, sheets] = [laid("market"), laid("hand"), laid("sheet")];
  const wanted = TABS.find((each) => (each === "hand" ? hands : [...markets, ...sheets]).some(acts));
  const acting = sheets.filter(acts);
  const atHand = acting.length ? acting : sheets.filter(({ seat }) => seat != null && seat === state.seat);
  const inTheWay = table.told.value || (!isRoomy.value && scene.zones.some((zone) => table.isGallery(zone)));
  const useful = wanted ? table.hasDesk.value : markets.length + atHand.length > 0 && !inTheWay;
  return { markets, hands, atHand, wanted, shown: Boolean(useful || clash.value || muster.party.value) };
}

/**
 * The market, the reader's sheet and their hand. A small screen shows them by tabs.
 * A fight, or a group to count out, takes their place.
 */
export function Desk() {
  const table = useTable();
  const { scene, state, muster, clash } = table;
  const [tab, setTab] = useState<(typeof TABS)[number]>("market");
  const { markets, hands, atHand, wanted, shown } = deskOf(table);
  useLayoutEffect(() => {
    if (wanted || state.decision) setTab(wanted ?? "market");
  }, [wanted, state.decision?.id]);
  if (!shown) return null;
  const words = t().desk;
  return (
    <section
      class={classes("desk", { fighting: clash.value, mustering: muster.party.value })}
      data-tab={tab}
      aria-label={words.title}
    >
      {clash.value && <ClashPanel key={clash.value.cell} clash={clash.value} />}
      <MusterPanel />
      <nav class="desk-tabs">
        {TABS.filter((each) => each === "market" || hands.length).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tab}
            data-glow={each === wanted ? "plain" : undefined}
            onClick={() => setTab(each)}
          >
            {each === "hand" ? words.hand : (markets[0] ?? atHand[0])?.title}
          </button>
        ))}
        <div class="counters">
          {scene.panels
            .find(({ seat }) => seat === state.seat)
            ?.stats?.map((stat) => (
              <Counter key={stat.label} stat={stat} />
            ))}
        </div>
      </nav>
      {wanted === "hand" && <Hand zones={hands} />}
      <div class="stalls tiles">
        {markets.map((zone, index) => (
          <Stall key={zone.id} zone={zone} first={index === 0} />
        ))}
      </div>
      <div class="unit-sheets tiles">
        {atHand.map(({ id, title, cards = [] }) => (
          <section key={id} class="unit-sheet" aria-label={title}>
            <h2>{title}</h2>
            {cards.map((card) => (
              <UnitCard key={card.id} card={card} />
            ))}
          </section>
        ))}
      </div>
      {wanted !== "hand" && <Hand zones={hands} />}
    </section>
  );
}

function Hand({ zones }: { zones: Zone[] }) {
  const title = zones[0]?.title;
  if (!zones.length) return null;
  return (
    <section class="fan-hand" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Peek />
      </header>
      <div class={isRoomy.value ? "tiles" : undefined}>
        {zones.flatMap(cardsIn).map((card) => (
          <CardButton key={card.id} card={card} />
        ))}
      </div>
    </section>
  );
}

/** The sheets that have no seat open from the first one. */
function Stall({ zone: { title, cards = [] }, first }: { zone: Zone; first: boolean }) {
  const sheets = useTable().scene.zones.filter(
    ({ layout, seat }) => first && layout === "sheet" && seat == null,
  );
  return (
    <section class="stall" aria-label={title}>
      <h2>{title}</h2>
      {cards.map((card) => (
        <CardButton key={card.id} card={card} />
      ))}
      {sheets.map((zone) => (
        <SheetButton key={zone.id} zone={zone} />
      ))}
    </section>
  );
}
