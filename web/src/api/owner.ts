/** The owner's key. The server's own machine fetches it; another device is given it once, and keeps it. */

import { rememberedText } from "../remembered.ts";
import { api } from "./http.ts";
import type { OwnerKey, ServerInfo } from "./types.ts";

export const isOnLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const entered = rememberedText("owner-key");

export type Server = ServerInfo & { ownerKey?: string };

export async function readServer(): Promise<Server> {
  await takeKeyFromLink();
  const key = entered.peek();
  const info = await api.server(key);
  return { ...info, ownerKey: info.is_owner ? key : await localKey(info) };
}

/** Keeps the key if it is the owner's, and tells whether it is. */
export async function enterKey(key: string): Promise<boolean> {
  // A header could not carry other characters.
  const isOwner = /^[!-~]+$/.test(key) && (await api.server(key)).is_owner;
  if (isOwner) entered.value = key;
  return isOwner;
}

export function forgetKey(): void {
  entered.value = "";
}

/** An address that makes the device that opens it the owner's. */
export const withOwnerKey = (fragment: string, key: string) =>
  `#${new URLSearchParams([...new URLSearchParams(fragment.slice(1)), ["owner", key]])}`;

async function takeKeyFromLink(): Promise<void> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const key = fields.get("owner");
  if (!key) return;
  await enterKey(key);
  fields.delete("owner");
  history.replaceState(null, "", `#${fields}`);
}

async function localKey({ key_url }: ServerInfo): Promise<string | undefined> {
  if (!key_url || !isOnLoopback) return undefined;
  // Through a tunnel, that port is out of reach.
  const answer: OwnerKey | null = await fetch(key_url)
    .then((response) => response.json())
    .catch(() => null);
  return answer?.key;
}
