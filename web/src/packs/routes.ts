/** The workshop's addresses. This is all of it that the first page loads. */

export interface WorkshopRoute {
  /** With none, the list of packs. */
  pack?: string;
  table?: string;
  /** A table of a single row gives it the empty id. */
  row?: string;
  /** A scenario from which to make another. */
  from?: string;
}

const FIELDS = ["table", "row", "from"] as const;

export function parseWorkshop(hash: string): WorkshopRoute | null {
  const fields = new URLSearchParams(hash.slice(1));
  if (!fields.has("packs")) return null;
  const given = FIELDS.flatMap((name) => (fields.has(name) ? [[name, fields.get(name)]] : []));
  return { pack: fields.get("packs") || undefined, ...Object.fromEntries(given) };
}

export function workshopFragment(route: WorkshopRoute): string {
  const fields = new URLSearchParams({ packs: route.pack ?? "" });
  for (const name of FIELDS) if (route[name] !== undefined) fields.set(name, route[name]);
  return `#${fields}`;
}
