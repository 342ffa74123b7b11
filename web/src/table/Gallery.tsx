import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Zone } from "../api/types.ts";
import { CardButton } from "../cards/CardButton.tsx";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";

/** More cards are dealt into two even rows. */
const LONGEST_ROW = 7;

/** Cards to choose from, spread in front of the board. */
export function Gallery() {
  const table = useTable();
  const zones = table.scene.zones.filter((zone) => table.isGallery(zone));
  if (!zones.length || table.connection.playback.caption.value) return null;
  return <Spread key={zones.map(({ id }) => id).join()} zones={zones} />;
}

function Spread({ zones }: { zones: Zone[] }) {
  const [peeking, setPeeking] = useState(false);
  const behind = useTable().scene.country ? t().town.see : t().table.seeBoard;
  return (
    <div class={classes("gallery", { peeking })} tabIndex={-1}>
      {zones.map(({ id, title, cards = [], notes }) => (
        <Fragment key={id}>
          <Notes notes={notes} class="briefing" />
          <section
            class={classes("spread", { crowded: cards.length > 6 })}
            style={{
              "--count": cards.length,
              "--columns": cards.length > LONGEST_ROW ? Math.ceil(cards.length / 2) : LONGEST_ROW,
            }}
            aria-label={title}
          >
            <h2>{title}</h2>
            {cards.map((card) => (
              <CardButton key={card.id} card={card} />
            ))}
          </section>
        </Fragment>
      ))}
      <button type="button" class="button" onClick={() => setPeeking(!peeking)}>
        {peeking ? t().table.seeCards : behind}
      </button>
    </div>
  );
}
