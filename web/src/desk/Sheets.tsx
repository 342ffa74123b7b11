import { useState } from "preact/hooks";
import type { Card, Socket, Zone } from "../api/types.ts";
import { CardButton } from "../cards/CardButton.tsx";
import { Sheet } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { aboutStat, explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { cardsIn } from "../play/zones.ts";
import { Dialog } from "../ui/Dialog.tsx";

/** A card with its sockets. The whole of it takes what is dropped there. */
export function UnitCard({ card }: { card: Card }) {
  const { gesture } = useTable();
  const hover = (ids: string[]) => (event: PointerEvent) => {
    if (event.pointerType === "mouse") gesture.hovered.value = ids;
  };
  return (
    <div
      class="unit"
      data-target={gesture.targets.value.has(card.id) ? card.id : undefined}
      data-aimed={gesture.aim.value === card.id}
      onPointerEnter={hover([card.id])}
      onPointerLeave={hover([])}
    >
      <CardButton card={card} />
      <div class="sockets">
        {card.sockets?.map((socket) =>
          socket.card ? (
            <CardButton key={socket.card.id} card={socket.card} on={card.id} />
          ) : (
            <EmptySocket socket={socket} on={card.id} />
          ),
        )}
      </div>
    </div>
  );
}

function EmptySocket({ socket: { label, icon }, on }: { socket: Socket; on: string }) {
  const { gesture } = useTable();
  const text = t().desk.empty(label);
  return (
    <button
      type="button"
      class="socket"
      aria-label={text}
      {...explains(aboutStat({ icon, label: text }), (byTouch) => gesture.pick([on], byTouch))}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

/** Opens another side's sheet, to be read. */
export function SheetButton({ zone }: { zone: Zone }) {
  const [open, setOpen] = useState(false);
  const { title, icon, cards = [] } = zone;
  const worn = cardsIn(zone).length - cards.length;
  return (
    <>
      <button type="button" class="counter pile sheet-button" onClick={() => setOpen(true)}>
        <Icon name={icon} />
        <span>{title}</span> {worn > 0 && `+${worn}`}
      </button>
      {open && (
        <Dialog title={title} class="sheet-dialog" onClose={() => setOpen(false)}>
          {cards.map(({ id, face, sockets = [] }) => (
            <div key={id}>
              {face && <Sheet subject={{ face }} />}
              {sockets.map(({ label, icon, card }) =>
                card?.face ? (
                  <Sheet subject={{ face: card.face }} />
                ) : (
                  <p class="socket">
                    <Icon name={icon} /> {t().desk.empty(label)}
                  </p>
                ),
              )}
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
