import type { Zone } from "../api/types.ts";
import { CardButton } from "../cards/CardButton.tsx";
import { useTable } from "../play/table.ts";
import { PromptBar } from "./PromptBar.tsx";

/** The near edge of the table: what is wanted, the cards to place, and the hand. */
export function Dock() {
  const table = useTable();
  const held = (zone: Zone) => zone.layout === "hand" || (zone.layout === "offer" && !table.isGallery(zone));
  const zones = table.scene.zones.filter(held).sort((a, b) => b.layout.localeCompare(a.layout));
  return (
    <div class="dock">
      <PromptBar />
      {zones.length > 0 && (
        <div class="fans">
          {zones.map(({ id, title, layout, cards = [] }) => (
            <section
              key={id}
              class={`fan fan-${layout}`}
              aria-label={title}
              style={{ "--cards": cards.length }}
            >
              {cards.map((card) => (
                <CardButton key={card.id} card={card} />
              ))}
            </section>
          ))}
        </div>
      )}
    </div>
  );
}
