import { useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Tool } from "../ui/Tool.tsx";
import { HintConsent } from "./HintConsent.tsx";

/** Asks for a hint or, while hints are off, for the table's consent. */
export function HintTool() {
  const { state, actions, advice } = useTable();
  const [consulting, setConsulting] = useState(false);
  if (state.seat === null || state.seats[state.seat]?.bot || state.outcome) return null;
  const off = state.hints.waiting_for.length > 0;
  return (
    <>
      <Tool
        glyph="bulb"
        label={off ? t().hints.off : t().hints.ask}
        disabled={!off && (!actions.value.length || advice.awaited.value)}
        onClick={() => (off ? setConsulting(true) : void advice.ask())}
      />
      {consulting && off && (
        <Dialog title={t().hints.title} onClose={() => setConsulting(false)}>
          <HintConsent />
        </Dialog>
      )}
    </>
  );
}
