import { json, send, worded } from "./http.ts";
import type {
  Asked,
  Claimed,
  Entered,
  Entries,
  Finding,
  NewSitting,
  SetupSheet,
  SheetWanted,
  SittingKeys,
  SittingState,
  SittingSummary,
  Tap,
} from "./types.ts";

const at = (id: string, path = "") => `sittings/${encodeURIComponent(id)}${path}`;
const asking = (path: string, query: Record<string, string>) =>
  `${worded(path)}&${new URLSearchParams(query)}`;

/** The companion's calls. */
export const sittings = {
  list: (key: string, start: number, count: number) =>
    json<SittingSummary[]>("GET", `${worded("sittings")}&start=${start}&count=${count}`, key),
  create: (setup: NewSitting) => json<SittingKeys>("POST", worded("sittings"), undefined, setup),
  import: (key: string, file: Blob) => json<SittingKeys>("POST", "sittings/import", key, file),
  export: async (id: string, key: string) => (await send("GET", at(id, "/export"), key)).blob(),
  rename: (id: string, key: string, name: string) => send("PATCH", at(id), key, { name }),
  delete: (id: string, key: string) => send("DELETE", at(id), key),
  keys: (id: string, key: string) => json<SittingKeys>("GET", at(id, "/keys"), key),
  entries: (id: string, key: string, before: number) =>
    json<Entries>("GET", asking(at(id, "/entries"), { before: String(before) }), key),
  tap: (id: string, key: string, tap: Tap) =>
    json<Asked | Entered>("POST", worded(at(id, "/taps")), key, tap),
  undo: (id: string, key: string, entry: string) =>
    json<SittingState>("POST", worded(at(id, "/undo")), key, { entry }),
  claim: (id: string, key: string, seat: number) => json<Claimed>("POST", at(id, `/seats/${seat}`), key),
  release: (id: string, key: string, seat: number) => send("DELETE", at(id, `/seats/${seat}`), key),
  keepPhoto: (id: string, key: string, { id: tap, target }: Tap, file: Blob) =>
    json<Entered>("POST", asking(at(id, "/photos"), { tap, target }), key, file),
  photo: async (id: string, key: string, checksum: string) =>
    (await send("GET", at(id, `/photos/${checksum}`), key)).blob(),
  sheet: (id: string, key: string) => json<SetupSheet>("GET", worded(at(id, "/sheet")), key),
  sheetFor: (wanted: SheetWanted) => json<SetupSheet>("POST", worded("sheets"), undefined, wanted),
  lookUp: (game: string, pack: string, q: string) =>
    json<Finding[]>("GET", asking("rules", { game, pack, q })),
  lookUpAt: (id: string, key: string, q: string) =>
    json<Finding[]>("GET", asking(at(id, "/rules"), { q }), key),
};
