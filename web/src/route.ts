/** Routes live in the fragment, which a browser sends to no server: that is where keys are safe. */

import { signal } from "@preact/signals";
import type { TableKeys } from "./api/types.ts";

export interface TableRoute {
  table: string;
  /** One seat's or a spectator's key, or those of all the people at this screen, in seat order. */
  keys: string[];
  host?: string;
}

export const LOBBY = "#";

export const fragment = signal(location.hash);
window.addEventListener("hashchange", () => {
  fragment.value = location.hash;
});

export function parseRoute(hash: string): TableRoute | null {
  const fields = new URLSearchParams(hash.slice(1));
  const table = fields.get("table");
  return table ? { table, keys: fields.getAll("key"), host: fields.get("host") ?? undefined } : null;
}

export function fragmentOf({ table, keys, host }: TableRoute): string {
  const fields = new URLSearchParams([["table", table], ...keys.map((key) => ["key", key])]);
  if (host) fields.set("host", host);
  return `#${fields}`;
}

export function goTo(route: TableRoute): void {
  location.hash = fragmentOf(route);
}

/** The host plays the seats at this screen, and watches if there are none. */
function hostRoute({ id, host_key, spectator_key, seats }: TableKeys): TableRoute {
  const keys = seats.flatMap(({ kind, key }) => (kind === "screen" && key ? key : []));
  return { table: id, keys: keys.length ? keys : [spectator_key], host: host_key };
}

export const sitAsHost = (keys: TableKeys) => goTo(hostRoute(keys));

let invitationDue = false;

/** Sits at a table just made. If it has seats by link, it is of no use until those are sent. */
export function sitAtNewTable(keys: TableKeys): void {
  invitationDue = keys.seats.some(({ kind }) => kind === "link");
  sitAsHost(keys);
}

/** Opens the host's table again if the keys of this screen have changed, and tells whether they have. */
export function sitAgain(keys: TableKeys, { toInvite = false } = {}): boolean {
  const wanted = fragmentOf(hostRoute(keys));
  if (wanted === location.hash) return false;
  invitationDue ||= toInvite;
  // Back must not lead to keys that no longer work.
  location.replace(wanted);
  return true;
}

/** Whether to show the links now. It is true only once. */
export function takeInvitation(): boolean {
  const due = invitationDue;
  invitationDue = false;
  return due;
}
