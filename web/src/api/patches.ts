import type { PatchMessage } from "./types.ts";

type Branch = Record<string | number, unknown>;

/** A copy with the patches applied: the original may still be on screen. */
export function patched<T extends object>(original: T, patches: PatchMessage["patches"]): T {
  const copy = structuredClone(original);
  for (const patch of patches) {
    const parent = patch.path
      .slice(0, -1)
      .reduce((branch: Branch, key) => branch[key] as Branch, copy as Branch);
    const key = patch.path.at(-1) ?? "";
    if (patch.type === "put") parent[key] = patch.value;
    else if (patch.type === "drop") delete parent[key];
    else (parent[key] as unknown[]).splice(patch.start, patch.end - patch.start, ...patch.items);
  }
  return copy;
}
