/** Trays in words, for the move list. A square is named by its column's letter and its row's number. */

import { useState } from "preact/hooks";
import type { Action, Fitting, Tray } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { marksIn, squaresOf, unionOf } from "../trays/squares.ts";
import { listed } from "../ui/listed.ts";

const named = (mask: number, side: number) =>
  squaresOf(mask, side)
    .map(([column, row]) => `${String.fromCharCode("a".charCodeAt(0) + column)}${row + 1}`)
    .join(" ");

/** The trays as the server sent them, not turned for the screen, since their squares are named. */
export const useTrays = () => useTable().scene.boards.flatMap(({ trays = [] }) => trays);

/** What is still in sight on a tray, and what lies on it. */
export function contentsOf({ marks, tiles = [], side }: Tray): string[] {
  const visible = marks.map((mark) => ({ ...mark, cells: mark.cells & ~unionOf(tiles) }));
  const things = [...visible, ...tiles].filter(({ cells }) => cells);
  const where = (label: string) => named(unionOf(things.filter((thing) => thing.label === label)), side);
  return [...new Set(things.map(({ label }) => label))].map((label) => `${label} (${where(label)})`);
}

/** Every place for a shape, those that cover most first. */
export function Places({ title, action, fitting }: { title: string; action: Action; fitting: Fitting }) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const tray = useTrays().find(({ id }) => id === action.picks?.at(-1));
  if (!tray) return null;
  const places = Object.entries(fitting.places).sort(([, a], [, b]) => marksIn(tray, b) - marksIn(tray, a));
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open &&
        places.map(([choice, mask]) => (
          <button
            key={choice}
            type="button"
            class="button"
            onClick={() => table.play({ ...action, choices: [...action.choices, choice] })}
          >
            {listed(named(mask, tray.side), t().bench.covers(marksIn(tray, mask)))}
          </button>
        ))}
    </details>
  );
}
