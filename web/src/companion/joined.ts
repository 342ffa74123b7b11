/** The sittings that this browser has opened, latest first, so that it needs no QR code to come back. */

import type { SittingState, SittingSummary } from "../api/types.ts";
import { rememberedList } from "../remembered.ts";
import type { SittingRoute } from "./routes.ts";

const MOST_KEPT = 12;

export type Outline = Pick<
  SittingSummary,
  "id" | "game" | "name" | "names" | "scenario_name" | "pack" | "progress" | "updated_at"
>;
export type Joined = Outline & { route: SittingRoute };

const stored = rememberedList<Joined>("sittings");

export const joined = stored.read;

export function forget(id: string): void {
  stored.change((all) => all.filter((each) => each.id !== id));
}

export function remember(
  route: SittingRoute,
  { id, game, name, scenario_name, pack, screen }: SittingState,
): void {
  const updated_at = new Date().toISOString();
  const latest: Joined = {
    id,
    game,
    name,
    scenario_name,
    pack,
    names: screen.names,
    progress: screen.status,
    updated_at,
    route,
  };
  stored.change((all) => [latest, ...all.filter((each) => each.id !== id)].slice(0, MOST_KEPT));
}
