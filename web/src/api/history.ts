/** Calls about a table's earlier steps, and reports of problems. */

import { json, send, table, worded } from "./http.ts";
import type { Committed, Complaint, GoBack, Past, ReportSummary } from "./types.ts";

/** One way to name a step. With none, it is the last. */
export interface Place {
  step?: number;
  line?: number;
  revision?: number;
  before_own_move?: boolean;
}

const rewind = (id: string, request: number) => `${table(id)}/rewinds/${request}`;

export const past = {
  read: (id: string, key: string, place: Place, asPublic = false) => {
    const query = Object.entries({ ...place, public: asPublic }).map(([name, value]) => `&${name}=${value}`);
    return json<Past>("GET", worded(`${table(id)}/history`) + query.join(""), key);
  },
  ask: (id: string, key: string, wish: GoBack) => json<Committed>("POST", `${table(id)}/rewinds`, key, wish),
  agree: (id: string, key: string, request: number) => json<Committed>("PUT", rewind(id, request), key),
  decline: (id: string, key: string, request: number) => json<Committed>("DELETE", rewind(id, request), key),
};

export const reports = {
  send: async (id: string, key: string, complaint: Complaint) =>
    (await send("POST", `${table(id)}/reports`, key, complaint)).blob(),
  list: (key: string) => json<ReportSummary[]>("GET", "reports", key),
  read: async (id: string, key: string) => (await send("GET", `reports/${id}`, key)).blob(),
};
