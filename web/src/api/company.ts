/** The calls of people who play apart. */

import { json, send, table, worded } from "./http.ts";
import type { ChatLine, Committed, Recap, Saying, Seen, TableKeys } from "./types.ts";

export const company = {
  chat: (id: string, key: string, before: number) =>
    json<ChatLine[]>("GET", `${worded(`${table(id)}/chat`)}&before=${before}`, key),
  say: (id: string, key: string, saying: Saying) => json<ChatLine>("POST", `${table(id)}/chat`, key, saying),
  recap: (id: string, key: string) => json<Recap>("GET", worded(`${table(id)}/recap`), key),
  /** It goes through even as the page closes. */
  moveBookmark: (id: string, key: string, seen: Seen) =>
    send("PUT", `${table(id)}/bookmark`, key, seen, undefined, { keepalive: true }),
  /** A null seat is the spectators. */
  relink: (id: string, key: string, seat: number | null) =>
    json<TableKeys>("POST", `${table(id)}/${seat === null ? "spectators" : `seats/${seat}`}/link`, key),
  handToBot: (id: string, key: string, seat: number, bot: string) =>
    json<Committed>("PUT", `${table(id)}/seats/${seat}/bot`, key, { bot }),
  handBack: (id: string, key: string, seat: number) =>
    json<Committed>("DELETE", `${table(id)}/seats/${seat}/bot`, key),
  resign: (id: string, key: string) => json<Committed>("POST", `${table(id)}/resign`, key),
};
