import { language } from "../i18n/language.ts";
import type {
  Committed,
  Filling,
  Forecast,
  Form,
  GameInfo,
  Hint,
  Link,
  Log,
  Move,
  NewTable,
  PackProblem,
  Problem,
  Reference,
  Rematch,
  Rule,
  ServerInfo,
  Settings,
  Shelf,
  TableKeys,
  TableState,
  TableSummary,
  TakeBack,
} from "./types.ts";

export type FailureCode = Problem["code"] | "unreachable" | "no_socket";

// The bundle lies in assets/, under whatever prefix the server has.
const bundle = import.meta.url;
/** The page's own address, with a slash at its end. */
export const ROOT = new URL("..", bundle).href;
export const apiUrl = (path: string) => `${ROOT}api/${path}`;

const PATIENCE_MS = 15_000;
const UPLOAD_PATIENCE_MS = 120_000;

export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly detail = "",
    /** The later entry that stands in the way of an undo. */
    readonly neededBy?: string,
    /** All that is wrong with a pack. */
    readonly problems: PackProblem[] = [],
  ) {
    super(detail || code);
  }
}

export async function send(
  method: string,
  path: string,
  key?: string,
  body?: object,
  patience = body instanceof Blob ? UPLOAD_PATIENCE_MS : PATIENCE_MS,
  options: RequestInit = {},
): Promise<Response> {
  const response = await fetch(apiUrl(path), {
    ...options,
    method,
    headers: {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(body && { "Content-Type": (body instanceof Blob && body.type) || "application/json" }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy's error page is no Problem: the server behind it is out of reach.
  const problem: Problem | null = await response?.json().catch(() => null);
  throw new Failure(
    problem?.code ?? "unreachable",
    problem?.detail,
    problem?.needed_by?.label,
    problem?.problems,
  );
}

export const json = async <T>(...request: Parameters<typeof send>): Promise<T> =>
  (await send(...request)).json();
export const worded = (path: string) => `${path}?lang=${language.value}`;
export const table = (id: string) => `tables/${encodeURIComponent(id)}`;
const takeBack = (id: string, move: number) => `${table(id)}/take-backs/${move}`;

export const api = {
  server: (key?: string) => json<ServerInfo>("GET", "server", key),
  shelf: () => json<Shelf>("GET", worded("games")),
  game: (game: string, pack: string) =>
    json<GameInfo>("GET", `${worded(`games/${game}`)}&${new URLSearchParams({ pack })}`),
  reference: (game: string) => json<Reference>("GET", worded(`games/${game}/reference`)),
  rule: (game: string, number: string) => json<Rule>("GET", worded(`games/${game}/reference/${number}`)),
  form: (filling: Filling) => json<Form>("POST", worded("forms"), undefined, filling),
  tables: (key: string, start: number, count: number) =>
    json<TableSummary[]>("GET", `${worded("tables")}&start=${start}&count=${count}`, key),
  held: (links: Link[]) => json<(TableSummary | null)[]>("POST", worded("tables/held"), undefined, { links }),
  create: (setup: NewTable) => json<TableKeys>("POST", "tables", undefined, setup),
  import: (key: string, file: Blob) => json<TableKeys>("POST", "tables/import", key, file),
  export: async (id: string, key: string) => (await send("GET", `${table(id)}/export`, key)).blob(),
  keys: (id: string, key: string) => json<TableKeys>("GET", `${table(id)}/keys`, key),
  rename: (id: string, key: string, name: string) => send("PATCH", table(id), key, { name }),
  delete: (id: string, key: string) => send("DELETE", table(id), key),
  state: (id: string, key: string) => json<TableState>("GET", worded(table(id)), key),
  log: (id: string, key: string, before: number) =>
    json<Log>("GET", `${worded(`${table(id)}/log`)}&before=${before}`, key),
  forecast: (id: string, key: string, choices: string[]) => {
    const query = new URLSearchParams(choices.map((choice) => ["choices", choice]));
    return json<Forecast[]>("GET", `${worded(`${table(id)}/forecast`)}&${query}`, key);
  },
  hint: (id: string, key: string, decision: string) =>
    json<Hint>("GET", `${table(id)}/hint?${new URLSearchParams({ decision })}`, key),
  allowHints: (id: string, key: string) => json<Committed>("PUT", `${table(id)}/hint-consent`, key),
  refuseHints: (id: string, key: string) => json<Committed>("DELETE", `${table(id)}/hint-consent`, key),
  move: (id: string, key: string, move: Move) => json<Committed>("POST", `${table(id)}/moves`, key, move),
  undo: (id: string, key: string, revision: number) =>
    json<Committed>("POST", `${table(id)}/undo`, key, { revision }),
  takeBack: (id: string, key: string, move: number) => json<Committed>("POST", takeBack(id, move), key),
  agree: (id: string, key: string, { move, drops }: TakeBack) =>
    json<Committed>("PUT", takeBack(id, move), key, { drops }),
  decline: (id: string, key: string, { move }: TakeBack) =>
    json<Committed>("DELETE", takeBack(id, move), key),
  releaseBots: (id: string, key: string) => json<Committed>("POST", `${table(id)}/release-bots`, key),
  settings: (id: string, key: string, settings: Settings) =>
    json<Committed>("PUT", `${table(id)}/settings`, key, settings),
  rematch: (id: string, key: string) => json<Rematch>("POST", `${table(id)}/rematch`, key),
};
