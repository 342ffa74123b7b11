import { useEffect, useRef } from "preact/hooks";
import type { Card, Zone } from "../api/types.ts";
import { CardButton } from "../cards/CardButton.tsx";
import { StandIn } from "../company/StandIn.tsx";
import { Peek } from "../desk/Peek.tsx";
import { FaultNotice } from "../faults/FaultNotice.tsx";
import { HintRequest } from "../hints/HintConsent.tsx";
import { HistoryBar } from "../history/HistoryBar.tsx";
import { RewindNotice } from "../history/RewindNotice.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { TeamBar } from "../takeback/TeamBar.tsx";
import { classes } from "../ui/classes.ts";
import { OutlookBar } from "./OutlookBar.tsx";
import { PromptBar } from "./PromptBar.tsx";

const CROWDED_FAN = 10;

/** The near edge of the table: what is wanted, then the cards within reach. */
export function Dock() {
  const table = useTable();
  const past = table.connection.history.shown.value;
  // A town has its own place for the cards.
  const zones = table.scene.country ? [] : table.scene.zones;
  const laid = (layout: Zone["layout"]) =>
    zones.filter((zone) => zone.layout === layout && !table.isGallery(zone));
  const playable = ({ id }: Card) => table.gesture.starts.value.has(id);
  // A face-up card joins the hand while it can be played: a phone keeps its own place in a drawer.
  const rows = (table.hasHeroes.value ? [] : laid("row")).map((zone) => ({
    ...zone,
    cards: zone.cards?.filter(playable),
  }));
  const hands = table.hasDesk.value ? [] : laid("hand");
  const fans = [...laid("offer"), ...rows, ...hands].filter(({ cards }) => cards?.length);
  const row = useRef<HTMLDivElement>(null);
  // Where the row scrolls, a card that matters now may be out of sight.
  useEffect(() => {
    const card = row.current?.querySelector('[data-glow]:not([data-glow="idle"])');
    card?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [table.actions.value]);
  return (
    <div class={classes("dock", { "under-bench": table.bench.tray.value })}>
      <StandIn />
      <RewindNotice />
      <FaultNotice />
      <HintRequest />
      <TeamBar />
      <OutlookBar />
      {past ? <HistoryBar past={past} /> : <PromptBar />}
      {(fans.length > 0 || hands.length > 0) && (
        <div class="fans" ref={row}>
          {fans.map(({ id, title, layout, cards = [] }) => (
            <section
              key={id}
              class={classes(`fan fan-${layout}`, { crowded: cards.length >= CROWDED_FAN })}
              aria-label={title}
            >
              {cards.map((card) => (
                <CardButton key={card.id} card={card} />
              ))}
            </section>
          ))}
          {fans.length === 0 && hands.every(({ count }) => !count) && (
            <p class="empty-hand">{t().table.emptyHand}</p>
          )}
          {hands.length > 0 && <Peek />}
        </div>
      )}
    </div>
  );
}
