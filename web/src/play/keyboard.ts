import { pin, pinned } from "./inspection.ts";
import type { Table } from "./table.ts";

/** Escape steps back or skips the cues, R turns, Space passes. Returns the way to stop. */
export function listenToKeys(table: Table): () => void {
  const { gesture, connection } = table;

  const onKey = (event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    if (connection.playback.opening.value) {
      if (["Escape", "Enter", " "].includes(event.key)) connection.playback.begin();
    } else if (event.key === "Escape") {
      if (pinned.value) pin();
      else if (connection.playback.playing.value) connection.playback.skip();
      else gesture.back();
    } else if (event.key.toLowerCase() === "r") {
      gesture.turn(event.shiftKey ? -1 : 1);
    } else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      const pass = table.actions.value.find(({ role, picks }) => role === "pass" && !picks?.length);
      if (pass && !gesture.picks.value.length) table.play(pass);
    }
  };

  // A button that kept the focus after a click would take the next Space for itself.
  const onClick = ({ detail }: MouseEvent) => {
    const focused = document.activeElement;
    if (detail && focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
  };

  const listening = new AbortController();
  document.addEventListener("keydown", onKey, { signal: listening.signal });
  document.addEventListener("click", onClick, { signal: listening.signal });
  return () => listening.abort();
}
