import { useState } from "preact/hooks";
import type { Inventory } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { pin } from "../play/inspection.ts";
import { DialogInspector } from "../table/Inspector.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Racks } from "./Racks.tsx";
import { Vitals } from "./Vitals.tsx";

/** Opens another hero's inventory, to be read. */
export function InventoryButton({ inventory }: { inventory: Inventory }) {
  const [open, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    pin();
  };
  return (
    <>
      <button type="button" class="counter pile" onClick={() => setOpen(true)}>
        <Glyph name="bag" />
        <span>{t().hero.title}</span>
      </button>
      {open && (
        <Dialog title={t().hero.title} class="inventory-dialog" onClose={close}>
          <div class="inventory" data-seat={inventory.seat}>
            <Vitals inventory={inventory} />
            <Racks inventory={inventory} />
          </div>
          <DialogInspector />
        </Dialog>
      )}
    </>
  );
}
