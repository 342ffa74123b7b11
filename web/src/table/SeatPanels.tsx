import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Panel, Zone } from "../api/types.ts";
import { Sheet } from "../cards/Sheet.tsx";
import { Presence } from "../company/Presence.tsx";
import { SheetButton } from "../desk/Sheets.tsx";
import { InventoryButton } from "../heroes/InventoryButton.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { aboutStat, explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { SeatBadge } from "../ui/seats.tsx";
import { Chip } from "./Chip.tsx";
import { Counter } from "./Counter.tsx";
import { givingTo } from "./Recipients.tsx";

export function SeatPanels() {
  const { scene, hasDesk } = useTable();
  // A town has its own place for its face-up cards.
  const isInTown = ({ layout, seat }: Zone) => scene.country && layout === "row" && seat != null;
  const zonesOf = (seat: number | null) =>
    scene.zones.filter((zone) => (zone.seat ?? null) === seat && !isInTown(zone));
  return (
    <div class={classes("panels", { crowded: hasDesk.value && scene.panels.length > 2 })}>
      {scene.panels.map((panel) => (
        <SeatPanel key={panel.seat} panel={panel} zones={zonesOf(panel.seat)} />
      ))}
      <Zones zones={zonesOf(null)} />
    </div>
  );
}

function SeatPanel({
  panel: { id = "", seat, face, stats = [], state: doing },
  zones,
}: {
  panel: Panel;
  zones: Zone[];
}) {
  const table = useTable();
  const { scene, state, gesture } = table;
  const inventory = scene.inventories?.find((each) => each.seat === seat && seat !== state.seat);
  const [name, waited_for] = [table.sideName(seat), state.seats[seat]?.waited_for];
  const words = t().table;
  return (
    <section class={classes("panel", { waited: waited_for })} data-seat={seat} aria-label={name}>
      <header>
        <SeatBadge seat={seat} />
        <h2 title={name}>{name}</h2>
        <Presence seat={seat} />
        {seat === state.seat && <span class="tag">{words.you}</span>}
        {(doing || waited_for) && (
          <span class={classes("tag doing", { turn: waited_for })}>{doing || words.waitedFor}</span>
        )}
      </header>
      {gesture.targets.value.has(id) && (
        <button
          type="button"
          class="drop"
          data-target={id}
          data-aimed={gesture.aim.value === id}
          onClick={() => gesture.pick([id], false)}
        >
          <span>{givingTo(name, state.seats.length)}</span>
        </button>
      )}
      {face && (
        <button type="button" class="portrait" data-kind={face.kind} {...explains({ face })}>
          <Icon name={face.icon} />
          <b>{face.title}</b>
          <span>{face.subtitle}</span>
        </button>
      )}
      <div class="counters">
        {stats.map((stat) => (
          <Counter stat={stat} />
        ))}
      </div>
      <Zones zones={zones}>{inventory && <InventoryButton inventory={inventory} />}</Zones>
    </section>
  );
}

function Zones({ zones, children }: { zones: Zone[]; children?: ComponentChildren }) {
  const laid = (layout: Zone["layout"]) => zones.filter((zone) => zone.layout === layout);
  return (
    <div class="counters">
      {children}
      {laid("sheet").map((zone) => zone.seat != null && <SheetButton key={zone.id} zone={zone} />)}
      {laid("pile").map((zone) => (
        <Pile key={zone.id} zone={zone} />
      ))}
      {laid("row").map(({ id, title, cards = [] }) => (
        <span key={id} class="row">
          {cards.length > 0 && <small>{title}</small>}
          {cards.map((card) => (
            <Chip key={card.id} card={card} />
          ))}
        </span>
      ))}
    </div>
  );
}

function Pile({ zone: { title, icon, count, cards = [] } }: { zone: Zone }) {
  const [open, setOpen] = useState(false);
  const faces = cards.flatMap(({ id, face }) => (face ? { id, face } : []));
  const show = () => {
    setOpen(true);
    return true;
  };
  return (
    <>
      <button
        type="button"
        class="counter pile"
        {...explains(aboutStat({ icon, label: title, value: String(count) }), show)}
      >
        <span>{title}</span> {count}
      </button>
      {open && (
        <Dialog title={`${title} (${count})`} class="pile-dialog" onClose={() => setOpen(false)}>
          {!faces.length && <p>{count ? t().table.secretPile : t().table.emptyPile}</p>}
          {faces.map(({ id, face }) => (
            <Sheet key={id} subject={{ face }} />
          ))}
        </Dialog>
      )}
    </>
  );
}
