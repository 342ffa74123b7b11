import type { Road } from "../api/types.ts";
import { around, between, type Point, spotsOf } from "./geometry.ts";
import { at, headingOf, randomFrom, winding } from "./paths.ts";
import { useView } from "./view.ts";

/** Each layer is one path for all the roads, so that they merge without a seam. */
export function Roads() {
  const { bareBoards, layout } = useView();
  const all = bareBoards.value.flatMap(({ roads = [] }) => roads);
  // A cell strays from its centre in the same way on every road through it.
  const stray = (spot: Point) => around(spot, 5, randomFrom(at(spot))() * 200);
  const ways = (wanted: (road: Road) => unknown) =>
    all.filter(wanted).map(({ cells }) => spotsOf(layout.value, cells).map(stray));
  const [open, closed, trails] = [
    ways(({ kind, closed }) => kind !== "trail" && !closed),
    ways(({ kind, closed }) => kind !== "trail" && closed),
    ways(({ kind }) => kind === "trail"),
  ];
  const paved = open.map(winding).join("");
  return (
    <g class="roads">
      <path class="closed" d={closed.map(winding).join("")} />
      {["fringe", "bank", "dirt", "worn", "gravel"].map((layer) => (
        <path key={layer} class={layer} d={paved} />
      ))}
      <path class="signs" d={open.flatMap(chevrons).join("")} />
      <path class="trail" d={trails.map(winding).join("")} />
    </g>
  );
}

/** One between each cell and the next, pointing the way. */
const chevrons = (way: Point[]) =>
  way.slice(1).map((to, index) => {
    const from = way[index] as Point;
    const [tip, heading] = [between(from, to, 0.54), headingOf(from, to)];
    return `M${at(around(tip, 13, heading + 2.3))}L${at(tip)} ${at(around(tip, 13, heading - 2.3))}`;
  });
