/** Counting out a group. It follows what `Party` says in src/tablee/kit/scene/actions.py. */

import type { Action, Party, Squad } from "../api/types.ts";

export type PartyAction = Action & { party: Party };

/** How many of each squad are wanted, by key. Of one that is left out, all. */
export type Wish = Record<string, number>;

export const hasParty = (action?: Action): action is PartyAction => Boolean(action?.party);

export const sizeOf = (group: Squad[]) =>
  group.reduce((sum, { count, escorted }) => sum + (escorted ? 0 : count), 0);

export const present = (group: Squad[]) => group.filter(({ count }) => count > 0);

export const wishFor = (group: Squad[]): Wish =>
  Object.fromEntries(group.map(({ key, count }) => [key, count]));

export const wished = (squads: Squad[], wish: Wish) =>
  squads.map((squad) => ({ ...squad, count: Math.min(squad.count, wish[squad.key] ?? squad.count) }));

export function without(group: Squad[], gone: Squad[]): Squad[] {
  const counts = wishFor(gone);
  return group.map((squad) => ({ ...squad, count: squad.count - (counts[squad.key] ?? 0) }));
}

/** The first so many figures of a group. */
export function firstOf(group: Squad[], size: number): Squad[] {
  return group.map((squad, index) => {
    const room = squad.escorted ? 0 : Math.max(0, size - sizeOf(group.slice(0, index)));
    return { ...squad, count: Math.min(squad.count, room) };
  });
}

/** Leaves figures of the first squads behind, until there are few enough. */
export const trimmed = (group: Squad[], most: number) => without(group, firstOf(group, sizeOf(group) - most));

/** Who really goes. */
export const groupOf = ({ squads, most }: Party, wish: Wish) => trimmed(wished(squads, wish), most);

export const isEnough = ({ least }: Party, group: Squad[]) => sizeOf(group) >= least;

/** So many figures, with a like share of each squad. */
function shareOf(group: Squad[], size: number): Squad[] {
  const among = (squads: number) => Math.round((sizeOf(group.slice(0, squads)) * size) / sizeOf(group));
  return group.map((squad, index) => ({ ...squad, count: among(index + 1) - among(index) }));
}

/**
 * Everybody, if all may go. Of losses, the fewest and the first, since squads are listed from the humblest.
 * Of a force to share out, a middling part.
 */
export function firstWish({ party, tone, picks }: PartyAction): Wish {
  const { squads, least, most } = party;
  if (picks?.length) return wishFor(groupOf(party, {}));
  if (tone === "bad" || least === most) return wishFor(firstOf(squads, least));
  return wishFor(most < sizeOf(squads) ? shareOf(squads, Math.floor((least + most) / 2)) : squads);
}

export function choicesOf({ choices }: Action, group: Squad[]): string[] {
  const counts = present(group).map(({ key, count }) => `${key}=${count}`);
  return [...choices, `with:${counts.join(",")}`];
}

/** The wish that a `with:` choice spells out. */
export function wishIn({ squads }: Party, choice: string): Wish {
  const counts = new URLSearchParams(choice.replace("with:", "").replaceAll(",", "&"));
  return Object.fromEntries(squads.map(({ key }) => [key, Number(counts.get(key))]));
}
