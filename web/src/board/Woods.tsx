import type { Art } from "../art/art.ts";
import { around, type Box, CELL, centreOf, grown, type Point } from "./geometry.ts";
import { randomFrom, smooth } from "./paths.ts";

const DEPTH = 4 * CELL;
const SPACING = 0.85 * CELL;
const LOBES = 7;

export interface Tree extends Point {
  radius: number;
  storey: number;
}

/** Treetops that crowd round the boards, and never over them, in three storeys. */
export function Woods({ box, Forest }: { box: Box; Forest: Art["Forest"] }) {
  const random = randomFrom("woods");
  const trees = plant(box, random);
  if (Forest) return <Forest trees={trees} />;
  const crown = ({ x, y, radius }: Tree, size: number, lift: number) => {
    const centre = { x: x - lift * radius, y: y - lift * radius };
    const leaf = (index: number) =>
      around(centre, radius * size * (index % 2 ? 0.72 : 1 + random() * 0.3), (index * Math.PI) / LOBES);
    return smooth(Array.from({ length: 2 * LOBES }, (_, index) => leaf(index)));
  };
  return (
    <g>
      {[0, 1, 2].map((storey) => {
        const crowns = (size: number, lift: number) =>
          trees.map((tree) => (tree.storey === storey ? crown(tree, size, lift) : "")).join("");
        return (
          <g key={storey} class={`trees storey-${storey}`}>
            <path class="shadow" d={crowns(1.08, -0.14)} />
            <path d={crowns(1, 0)} />
            <path class="light" d={crowns(0.6, 0.16)} />
          </g>
        );
      })}
    </g>
  );
}

function plant(box: Box, random: () => number): Tree[] {
  const [area, centre] = [grown(box, DEPTH), centreOf(box)];
  const trees: Tree[] = [];
  for (let top = area.y; top < area.y + area.height; top += SPACING) {
    for (let left = area.x; left < area.x + area.width; left += SPACING) {
      const [x, y, radius] = [left + random() * 60, top + random() * 60, 38 + random() * 30];
      const gap = Math.max(Math.abs(x - centre.x) - box.width / 2, Math.abs(y - centre.y) - box.height / 2);
      if (gap > radius * 0.9) trees.push({ x, y, radius, storey: Math.floor(random() * 3) });
    }
  }
  return trees;
}
