/** The links to tables that this browser has opened, latest first. They are all that a visitor's lobby shows. */

import { rememberedList } from "../remembered.ts";
import type { TableRoute } from "../route.ts";

/** As many as the server answers for at once. */
const MOST_KEPT = 100;

export interface Held {
  route: TableRoute;
  /** Null for a spectator. */
  seat: number | null;
}

const stored = rememberedList<Held>("tables");

export const held = stored.read;

/** Whether one link does all that another does. */
function covers({ route }: Held, other: Held): boolean {
  const keys = other.seat === null || other.route.keys.every((key) => route.keys.includes(key));
  return route.table === other.route.table && keys && (!other.route.host || other.route.host === route.host);
}

/** Watching a table must not replace the link to one's seat at it. */
export function hold(route: TableRoute, seat: number | null): void {
  const opened = { route, seat };
  stored.change((all) => {
    const latest = all.find((each) => covers(each, opened) && !covers(opened, each)) ?? opened;
    return [latest, ...all.filter((each) => !covers(latest, each))].slice(0, MOST_KEPT);
  });
}

export function letGo(link: Held): void {
  stored.change((all) => all.filter((each) => !(covers(link, each) && covers(each, link))));
}
