import { useState } from "preact/hooks";
import type { Zone } from "../api/types.ts";
import { CardButton } from "../cards/CardButton.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";

/** Cards to choose from, spread in front of the board. */
export function Gallery() {
  const table = useTable();
  const zones = table.scene.zones.filter((zone) => table.isGallery(zone));
  if (!zones.length || table.connection.playback.caption.value) return null;
  return <Spread key={zones.map(({ id }) => id).join()} zones={zones} />;
}

function Spread({ zones }: { zones: Zone[] }) {
  const [peeking, setPeeking] = useState(false);
  return (
    <div class={classes("gallery", { peeking })}>
      {zones.map(({ id, title, cards = [] }) => (
        <section key={id} class={classes("spread", { crowded: cards.length > 6 })} aria-label={title}>
          <h2>{title}</h2>
          {cards.map((card) => (
            <CardButton key={card.id} card={card} />
          ))}
        </section>
      ))}
      <button type="button" class="button" onClick={() => setPeeking(!peeking)}>
        {peeking ? t().table.seeCards : t().table.seeBoard}
      </button>
    </div>
  );
}
