import type { Action } from "../api/types.ts";
import { listed } from "../ui/listed.ts";
import type { Table } from "./table.ts";

/** A label, with the names of those things that it leaves unsaid. */
function naming(table: Table, label: string, things: string[]): string {
  const names = new Set(things.map((id) => table.nameOf(table.tray(id)?.cell ?? id)));
  return listed(
    label,
    ...[...names].filter((name) => name && !label.toLowerCase().includes(name.toLowerCase())),
  );
}

/** For those who cannot see the board. */
export const describeInFull = (table: Table, { label, picks = [], cover = [] }: Action) =>
  naming(table, label, [...picks, ...cover]);

/** For a line that takes the question's place, beside a board that shows the rest. */
export function describeBriefly(table: Table, { label, picks = [] }: Action): string {
  if (label === table.nameOf(picks[0] ?? "")) return listed(label, table.scene.prompt);
  return naming(
    table,
    label,
    picks.filter((id, at) => !table.piece(id) || at === picks.length - 1),
  );
}
