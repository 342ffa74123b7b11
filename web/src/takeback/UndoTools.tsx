import { useEffect, useState } from "preact/hooks";
import { mayGoBack } from "../history/GoBackDialog.tsx";
import { t } from "../i18n/language.ts";
import { isForTheTable } from "../play/keyboard.ts";
import { useTable } from "../play/table.ts";
import { canUndo, undo } from "../play/undo.ts";
import { Step } from "../ui/Step.tsx";
import { Tool } from "../ui/Tool.tsx";
import { OpenMoves } from "./OpenMoves.tsx";

/** Undo, also by Ctrl+Z, and at a cooperative table the list of all that can be taken back. */
export function UndoTools() {
  const { state, connection } = useTable();
  const [listing, setListing] = useState(false);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const chord = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
      if (!chord || event.repeat || !isForTheTable(event)) return;
      event.preventDefault();
      undo(connection);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [connection]);

  if (state.seat === null || state.seats[state.seat]?.bot || state.outcome) return null;
  // Undo is the only way back in for one who has said "ready", so it is spelled out.
  const waiting = state.team && state.can_undo && !state.decision && !connection.playback.playing.value;
  // Beyond a roll, a reveal or another's move, the same button asks the table.
  const isFree = canUndo(connection, state);
  const mayAsk = !isFree && mayGoBack(state) && state.step > 0;
  return (
    <>
      {waiting ? (
        <Step glyph="undo" label={t().team.changeMind} onClick={() => undo(connection)} />
      ) : (
        <Tool
          glyph="undo"
          label={mayAsk ? t().goBack.open : t().table.undo}
          disabled={!(isFree || mayAsk) || !connection.settled.value}
          onClick={() => (mayAsk ? connection.history.propose() : undo(connection))}
        />
      )}
      {state.team && (
        <Tool
          glyph="history"
          label={t().team.openMoves}
          disabled={!state.team.moves.length}
          onClick={() => setListing(true)}
        />
      )}
      {listing && state.team && <OpenMoves moves={state.team.moves} onClose={() => setListing(false)} />}
    </>
  );
}
