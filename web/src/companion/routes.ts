/** The companion's addresses. As a table's, they lie in the fragment. */

import type { SheetWanted, SittingKeys } from "../api/types.ts";

export interface SittingRoute {
  sitting: string;
  key: string;
  host?: string;
  /** Its set-up sheet is wanted, to be printed. */
  onPaper?: boolean;
}

const OPTION = "option.";

export function parseSitting(hash: string): SittingRoute | null {
  const fields = new URLSearchParams(hash.slice(1));
  const [sitting, key, host] = [
    fields.get("sitting"),
    fields.get("key") ?? "",
    fields.get("host") ?? undefined,
  ];
  return sitting ? { sitting, key, host, onPaper: fields.has("paper") } : null;
}

export function sittingFragment({ sitting, key, host, onPaper }: SittingRoute): string {
  return `#${new URLSearchParams({ sitting, key, ...(host && { host }), ...(onPaper && { paper: "1" }) })}`;
}

export function sitDown({ id, shared_key, host_key }: SittingKeys): void {
  location.hash = sittingFragment({ sitting: id, key: shared_key, host: host_key ?? undefined });
}

export function parseSheet(hash: string): SheetWanted | null {
  const fields = new URLSearchParams(hash.slice(1));
  const scenario = fields.get("sheet");
  const options = [...fields].flatMap(([name, value]) =>
    name.startsWith(OPTION) ? [[name.slice(OPTION.length), value]] : [],
  );
  return scenario
    ? {
        scenario,
        players: Number(fields.get("players")),
        pack: fields.get("pack") ?? "",
        options: Object.fromEntries(options),
      }
    : null;
}

export function sheetFragment({ scenario, players, options, pack }: SheetWanted): string {
  const fields = new URLSearchParams({ sheet: scenario, players: String(players), ...(pack && { pack }) });
  for (const [name, value] of Object.entries(options ?? {})) fields.set(OPTION + name, value);
  return `#${fields}`;
}
