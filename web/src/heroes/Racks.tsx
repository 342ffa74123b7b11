import type { Berth, Inventory, Rack } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { classes } from "../ui/classes.ts";
import { Item } from "./Item.tsx";
import { usePicking } from "./picking.ts";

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

function BerthView({ berth, cut }: { berth: Berth; cut: "tile" | "coin" }) {
  const { id, label, icon, card, locked } = berth;
  const { pick, attributes } = usePicking([id]);
  if (card) return <Item card={card} within={[id]} cut={cut} />;
  const title = locked ? t().hero.locked(label) : t().desk.empty(label);
  return (
    <div class={`item ${cut}`}>
      <button
        type="button"
        class={classes("berth", { locked })}
        data-berth={id}
        tabIndex={attributes["data-glow"] ? 0 : -1}
        aria-label={title}
        {...attributes}
        {...explains({ face: { title, icon, kind: "" } }, pick)}
      >
        <Icon name={icon} />
        {locked && <Glyph name="lock" />}
      </button>
    </div>
  );
}
