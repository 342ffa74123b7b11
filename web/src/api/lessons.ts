/** The calls of a guided first game. */

import { json, table } from "./http.ts";
import type { Committed, TableKeys } from "./types.ts";

export const lessons = {
  start: (game: string) => json<TableKeys>("POST", "lessons", undefined, { game }),
  readOn: (id: string, key: string, beat: number) =>
    json<Committed>("POST", `${table(id)}/guide`, key, { beat }),
  leave: (id: string, key: string) => json<Committed>("DELETE", `${table(id)}/guide`, key),
};
