import { api, Failure } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { fragmentOf } from "../route.ts";
import { listed } from "../ui/listed.ts";
import { held } from "./held.ts";
import { standing } from "./SavedGame.tsx";

export interface Unfinished {
  name: string;
  progress: string;
  href: string;
}

/** The way back to tonight's game, which the lists would leave under the first screen. */
export function WayBack({ name, progress, href }: Unfinished) {
  return (
    <a class="button way-back" href={href}>
      <Glyph name="play" />
      <span>
        {t().saved.goOn(name)} <small>{progress}</small>
      </span>
    </a>
  );
}

/** The table that this browser opened last, if play goes on there. The lobby can do without it. */
export async function lastTable(): Promise<Unfinished | undefined> {
  const route = held()[0]?.route;
  if (!route) return undefined;
  const [table] = await api.held([{ table: route.table, key: route.keys[0] ?? "" }]).catch((error) => {
    if (error instanceof Failure) return [];
    throw error;
  });
  if (table?.status !== "playing") return undefined;
  return { name: table.name, progress: listed(table.progress, standing(table)), href: fragmentOf(route) };
}
