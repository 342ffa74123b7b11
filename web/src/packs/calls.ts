import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Failure, json, send, worded } from "../api/http.ts";
import type {
  Exhibit,
  KeptPicture,
  NewPack,
  NewScenario,
  OpenPack,
  PackReport,
  PackSummary,
  RowEdit,
  RowForm,
  RowLink,
  RowState,
} from "../api/types.ts";
import { type WorkshopRoute, workshopFragment } from "./routes.ts";

export interface RowAddress {
  pack: string;
  table: string;
  id: string;
}

/** The server's limits. A browser would take its early refusal for a lost connection. */
export const MOST_PACK_MIB = 100;
const MOST_PHOTO_MIB = 30;
/** Bots play a pack before it is installed. */
const BOTS_PATIENCE_MS = 600_000;

export const isOver = (file: Blob, mebibytes: number) => file.size > mebibytes * 2 ** 20;

const at = (pack: string, path = "") => `packs/${encodeURIComponent(pack)}${path}`;
const asking = (path: string, query: Record<string, string>) =>
  `${worded(path)}&${new URLSearchParams(query)}`;
const rowAt = ({ pack, table, id }: RowAddress) => asking(at(pack, "/row"), { table, id });

/** The workshop's requests and addresses. */
export function callsWith(key: string) {
  const upload = (path: string, file: File, query: Record<string, string>) =>
    json<PackReport>("POST", asking(path, { filename: file.name, ...query }), key, file, BOTS_PATIENCE_MS);
  return {
    key,
    href: workshopFragment,
    go: (route: WorkshopRoute) => location.assign(workshopFragment(route)),
    list: () => json<PackSummary[]>("GET", worded("packs"), key),
    create: (pack: NewPack) => json<PackSummary>("POST", worded("packs"), key, pack),
    check: (file: File, game: string) => upload("packs/check", file, game ? { game } : {}),
    import: (file: File, game: string, name: string, replace: boolean) =>
      upload("packs/import", file, { game, name, replace: String(replace) }),
    open: (pack: string) => json<OpenPack>("GET", worded(at(pack)), key),
    rename: (pack: string, name: string) => json<PackSummary>("PATCH", worded(at(pack)), key, { name }),
    remove: (pack: string) => send("DELETE", at(pack), key),
    export: async (pack: string, form: string) =>
      (await send("GET", asking(at(pack, "/export"), { form }), key, undefined, BOTS_PATIENCE_MS)).blob(),
    install: (pack: string) =>
      json<PackReport>("POST", worded(at(pack, "/install")), key, undefined, BOTS_PATIENCE_MS),
    discard: (pack: string) => send("DELETE", at(pack, "/draft"), key),
    gallery: (pack: string, query: Record<string, string>) =>
      json<Exhibit[]>("GET", asking(at(pack, "/gallery"), query), key),
    row: (row: RowAddress) => json<RowForm>("GET", rowAt(row), key),
    write: (row: RowAddress, edit: RowEdit) => json<RowState>("PUT", rowAt(row), key, edit),
    makeScenario: (pack: string, scenario: NewScenario) =>
      json<RowLink>("POST", worded(at(pack, "/scenarios")), key, scenario),
    keepPhoto: async (file: Blob) => {
      if (isOver(file, MOST_PHOTO_MIB)) throw new Failure("photo_too_large");
      return (await json<KeptPicture>("POST", "pictures", key, file)).checksum;
    },
  };
}

export type Calls = ReturnType<typeof callsWith>;

export const CallsContext = createContext<Calls | null>(null);

export const useCalls = () => useContext(CallsContext) as Calls;
