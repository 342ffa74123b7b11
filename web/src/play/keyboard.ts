import type { Square } from "../trays/squares.ts";
import { pickAimed, steer } from "./cursor.ts";
import { pin, pinned } from "./inspection.ts";
import type { Table } from "./table.ts";

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A dialog keeps its keys, and so does a field that is typed in. */
export const isForTheTable = ({ target }: KeyboardEvent) =>
  !(target instanceof HTMLInputElement || document.querySelector("dialog[open]"));

/** By quarter turns from the top of the screen. */
const HEADINGS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

const board = () => document.querySelector<HTMLElement>(".world");

/** What scrolls or lies over the board keeps its arrows. */
const mayLeaveForTheBoard = (target: EventTarget | null) =>
  target instanceof Element && !target.closest("select, textarea, .side, .action-menu, .gallery");

/** The keys that web/README.md lists. Returns the way to stop. */
export function listenToKeys(table: Table): () => void {
  const { gesture, bench, connection } = table;

  const onKey = (event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || !isForTheTable(event)) return;
    const [laying, arrow] = [bench.laying.value, ARROWS[event.key]];
    const onButton = event.target instanceof HTMLButtonElement;
    if (connection.playback.opening.value) {
      if (["Escape", "Enter", " "].includes(event.key)) connection.playback.begin();
    } else if (event.key === "Escape") {
      if (pinned.value) pin();
      else if (connection.playback.playing.value) connection.playback.skip();
      else if (bench.tray.value) bench.close();
      else gesture.back();
    } else if (event.key.toLowerCase() === "r") {
      (laying ?? gesture).turn(event.shiftKey ? -1 : 1);
    } else if (event.key.toLowerCase() === "f") {
      laying?.mirror();
    } else if (arrow && laying) {
      event.preventDefault();
      // Enter must now lay the shape, and not press a button that Tab had reached.
      board()?.focus();
      laying.nudge(arrow);
    } else if (arrow && gesture.standing.value) {
      event.preventDefault();
      board()?.focus();
      const way = gesture.finished.value.find(
        ({ facing }) => HEADINGS.at(table.onScreen(facing ?? 0)) === event.key,
      );
      if (way) gesture.face(way.facing ?? 0);
    } else if (arrow && mayLeaveForTheBoard(event.target) && steer(table, arrow)) {
      event.preventDefault();
      board()?.focus();
    } else if (event.key === "Enter" && !onButton) {
      if (laying) bench.lay();
      else if (event.target === board()) pickAimed(table);
      else if (gesture.standing.value) gesture.confirm();
    } else if (event.key === " " && !onButton) {
      event.preventDefault();
      const pass = table.actions.value.find(({ role, picks }) => role === "pass" && !picks?.length);
      if (pass && !gesture.begun.value) gesture.press(pass);
    }
  };

  // A button that kept the focus after a click would take the next Space for itself.
  const onClick = ({ detail }: MouseEvent) => {
    const focused = document.activeElement;
    if (detail && focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
    if (detail) board()?.blur();
  };

  const listening = new AbortController();
  document.addEventListener("keydown", onKey, { signal: listening.signal });
  document.addEventListener("click", onClick, { signal: listening.signal });
  return () => listening.abort();
}
