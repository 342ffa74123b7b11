import type { Inventory, Rack } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { Counter } from "../table/Counter.tsx";
import { Health } from "./Health.tsx";
import { BerthView, Item } from "./Item.tsx";

/** What is always in sight of a hero. */
export function Vitals({ inventory: { face, health, purse, tokens } }: { inventory: Inventory }) {
  return (
    <>
      <div class="vitals">
        <h2>{face.title}</h2>
        <Health gauge={health} />
        <div class="counters">
          {purse.map((stat) => (
            <Counter key={stat.icon} stat={stat} />
          ))}
        </div>
      </div>
      <section class="coins" aria-label={t().hero.tokens}>
        {tokens.map((card) => (
          <Item key={card.id} card={card} cut="coin" />
        ))}
      </section>
    </>
  );
}

export function Racks({ inventory }: { inventory: Inventory }) {
  return (
    <>
      {inventory.racks.map(
        (rack) => rack.berths.length > 0 && <RackView key={rack.title} rack={rack} inventory={inventory} />,
      )}
    </>
  );
}

function RackView({
  rack: { title, kind, berths },
  inventory: { face },
}: {
  rack: Rack;
  inventory: Inventory;
}) {
  return (
    <section class={`berths berths-${kind}`} aria-label={title}>
      <h3>{title}</h3>
      {kind === "worn" && (
        <button
          type="button"
          class="likeness"
          data-kind={face.kind}
          aria-label={face.title}
          {...explains({ face })}
        >
          <Icon name={face.icon} />
        </button>
      )}
      {berths.map((berth) => (
        <BerthView key={berth.id} berth={berth} cut={kind === "loose" ? "coin" : "tile"} />
      ))}
    </section>
  );
}
