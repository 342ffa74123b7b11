/** Extracts the pictures that we use from game-icons.net's set: the page's own, and a lazy chunk per game. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { parse } from "smol-toml";
import type { Plugin } from "vite";
import { rounded } from "./paths.ts";

const MODULE = "virtual:icons";
const GAMES = new URL("../../src/tablee/games/", import.meta.url);
const OWN = new URL("../src/icons/icons.toml", import.meta.url);

interface IconSet {
  icons: Record<string, { body: string }>;
}

const listOf = (game: string) => new URL(`${game}/icons.toml`, GAMES);

function namesIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(namesIn) : [];
}

/** Path data by name, so that the page never has to inject markup. */
function extract(set: IconSet, list: URL): Record<string, string[]> {
  const paths = (name: string) => {
    const body = set.icons[name]?.body;
    if (!body) throw new Error(`${fileURLToPath(list)}: game-icons.net has no picture named "${name}".`);
    return Array.from(body.matchAll(/ d="([^"]+)"/g), ([, path]) => rounded(path as string));
  };
  const names = namesIn(parse(readFileSync(list, "utf8")));
  return Object.fromEntries(names.map((name) => [name, paths(name)]));
}

export function icons(): Plugin {
  const set: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return {
    name: "icons",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const game = id.split("/")[1];
      if (game) return `export default ${JSON.stringify(extract(set, listOf(game)))};`;
      const loaders = readdirSync(GAMES)
        .filter((folder) => existsSync(listOf(folder)))
        .map((folder) => `"${folder.replaceAll("_", "-")}": () => import("${MODULE}/${folder}")`);
      return `export const own = ${JSON.stringify(extract(set, OWN))};
        export const games = { ${loaders.join(", ")} };`;
    },
  };
}
