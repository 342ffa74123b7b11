/** Edits that the server has yet to take. The browser keeps them, in case the tab is closed meanwhile. */

import type { RowEdit } from "../api/types.ts";
import { quietly } from "../remembered.ts";
import type { RowAddress } from "./calls.ts";

const PREFIX = "tablee.unsent.";

const keyOf = ({ pack, table, id }: RowAddress) => PREFIX + JSON.stringify({ pack, table, id });

export const unsentAt = (row: RowAddress): RowEdit | undefined =>
  quietly(() => JSON.parse(localStorage.getItem(keyOf(row)) ?? "null") ?? undefined);

export const keepUnsent = (row: RowAddress, edit: RowEdit) =>
  quietly(() => localStorage.setItem(keyOf(row), JSON.stringify(edit)));

export const dropUnsent = (row: RowAddress) => quietly(() => localStorage.removeItem(keyOf(row)));

export function unsentIn(pack: string): RowAddress[] {
  const keys = quietly(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys
    .map((key): RowAddress => JSON.parse(key.slice(PREFIX.length)))
    .filter((row) => row.pack === pack);
}
