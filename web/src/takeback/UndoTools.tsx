import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Tool } from "../ui/Tool.tsx";
import { OpenMoves } from "./OpenMoves.tsx";

/** Undo, also by Ctrl+Z, and at a cooperative table the list of all that can be taken back. */
export function UndoTools() {
  const { state, connection } = useTable();
  const [listing, setListing] = useState(false);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const chord = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
      if (!chord || event.repeat || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      connection.undo();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [connection]);

  if (state.seat === null || state.outcome) return null;
  return (
    <>
      <Tool
        glyph="undo"
        label={t().table.undo}
        disabled={!state.can_undo || !connection.settled.value}
        onClick={() => connection.undo()}
      />
      {state.team && (
        <Tool
          glyph="history"
          label={t().team.openMoves}
          disabled={!state.team.moves.length}
          onClick={() => setListing(true)}
        />
      )}
      {listing && state.team && (
        <OpenMoves moves={state.team.moves} reader={state.seat} onClose={() => setListing(false)} />
      )}
    </>
  );
}
