import { useState } from "preact/hooks";
import { sittings } from "../../api/sittings.ts";
import type { GameInfo } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { loadIcons } from "../../icons/Icon.tsx";
import { packOf } from "../../lobby/choice.ts";
import { RulesDialog } from "../../rules/RulesDialog.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { LookUp } from "../LookUp.tsx";

/** The rules look-up, with no sitting. */
export function LookUpButton({ game }: { game: GameInfo }) {
  const [isOpen, setOpen] = useState(false);
  const pack = packOf(game)?.label ?? "";
  const open = () => {
    void loadIcons(game.id);
    setOpen(true);
  };
  return (
    <>
      <button type="button" class="button" onClick={open}>
        <Glyph name="search" />
        {t().companion.lookUp}
      </button>
      {isOpen && (
        <>
          <Dialog title={game.name} class="rules" onClose={() => setOpen(false)}>
            <LookUp find={(query) => sittings.lookUp(game.id, pack, query)} pack={pack} autofocus />
          </Dialog>
          <RulesDialog game={game.id} pack={pack} />
        </>
      )}
    </>
  );
}
