/** The ground and the wilds round it. Shapes are drawn here; a game's palette gives them their colours. */

import type { Cell } from "../api/types.ts";
import { useTable } from "../play/table.ts";
import { around, type Box, CELL, centreOf, type Point, type Spot, spotsOf } from "./geometry.ts";
import { outline, polygon, randomFrom, smooth } from "./paths.ts";

/** How far the wilds reach beyond the boards. */
const WILDS = 30 * CELL;
const WOODS = 4.5 * CELL;

export function Landscape() {
  const { bareBoards, layout } = useTable();
  const { spots, box } = layout.value;
  const cells = bareBoards.value.flatMap((board) => board.cells);
  const edge = outline([...spots.values()]);
  const everywhere = grown(box, WILDS);
  const grounds = [...new Set(cells.flatMap(({ seat }) => seat ?? []))];
  const groundOf = (seat: number) => cells.filter((cell) => cell.seat === seat).map(({ id }) => id);
  return (
    <g>
      <Paints />
      <rect class="wilds" {...everywhere} />
      <path class="verge" d={edge} />
      {cells.map((cell) => (
        <Tile key={cell.id} cell={cell} spot={spots.get(cell.id) as Spot} />
      ))}
      <rect {...everywhere} fill="url(#mottle)" />
      <rect {...everywhere} fill="url(#grain)" />
      <path class="grid" d={[...spots.values()].map((spot) => polygon(spot)).join("")} />
      {grounds.map((seat) => (
        <path key={seat} class="ground" data-seat={seat} d={outline(spotsOf(layout.value, groundOf(seat)))} />
      ))}
      <path class="edge" d={edge} />
      <Woods box={box} />
    </g>
  );
}

const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** Noise is costly, so it is computed for one tile of each pattern and repeated. */
function Paints() {
  const noise = (id: string, side: number, frequency: string, matrix: string) => (
    <pattern id={id} width={side} height={side} patternUnits="userSpaceOnUse">
      <filter id={`${id}-noise`} x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency={frequency} numOctaves="3" stitchTiles="stitch" />
        <feColorMatrix values={matrix} />
      </filter>
      <rect width={side} height={side} filter={`url(#${id}-noise)`} />
    </pattern>
  );
  return (
    <defs>
      {noise("mottle", 700, "0.005", "0 0 0 0 0.85  0 0 0 0 0.8  0 0 0 0 0.35  0.9 0 0 0 -0.38")}
      {noise("grain", 200, "0.16 0.07", "0 0 0 0 0  0 0 0 0 0.08  0 0 0 0 0  0.75 0 0 0 -0.26")}
      <radialGradient id="sheen" cx="0.34" cy="0.24" r="0.9">
        <stop offset="0" stop-color="#fff" stop-opacity="0.34" />
        <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.5" stop-opacity="0" />
        <stop offset="1" stop-opacity="0.5" />
      </radialGradient>
    </defs>
  );
}

function Tile({ cell, spot }: { cell: Cell; spot: Spot }) {
  const random = randomFrom(cell.id);
  const somewhere = () => around(spot, 12 + random() * 26, random() * 2 * Math.PI);
  const tuft = ({ x, y }: Point) => `M${x} ${y}q-1-5-5-8M${x + 2} ${y}q0-7 1-11M${x + 4} ${y}q2-5 6-7`;
  const speck = ({ x, y }: Point) => `M${x} ${y}h.1m6 3h.1m-8 4h.1`;
  return (
    <g class="tile" data-terrain={cell.terrain}>
      <path class="soil" d={polygon(spot, 1.01)} />
      <path class="shade" d={polygon(spot)} opacity={random() * 0.09} />
      {random() < 0.7 && <path class="tuft" d={tuft(somewhere()) + tuft(somewhere())} />}
      {random() < 0.22 && <path class="speck" d={speck(somewhere())} />}
    </g>
  );
}

/** Treetops that crowd round the boards, and never over them. */
function Woods({ box }: { box: Box }) {
  const random = randomFrom("woods");
  const [area, centre] = [grown(box, WOODS), centreOf(box)];
  const trees = [];
  for (let y = area.y; y < area.y + area.height; y += CELL * 0.8) {
    for (let x = area.x; x < area.x + area.width; x += CELL * 0.8) {
      const [at, radius] = [{ x: x + random() * 60, y: y + random() * 60 }, 36 + random() * 30];
      const gap = Math.max(
        Math.abs(at.x - centre.x) - box.width / 2,
        Math.abs(at.y - centre.y) - box.height / 2,
      );
      if (gap > radius * 0.9) trees.push(<Tree at={at} radius={radius} random={random} />);
    }
  }
  return <g>{trees}</g>;
}

function Tree({ at, radius, random }: { at: Point; radius: number; random: () => number }) {
  const crown = (size: number, lift: number) => {
    const centre = { x: at.x - lift * radius, y: at.y - lift * radius };
    const leaf = (index: number) =>
      around(centre, radius * size * (index % 2 ? 0.72 : 0.95 + random() * 0.3), (index * Math.PI) / 9);
    return smooth(Array.from({ length: 18 }, (_, index) => leaf(index)));
  };
  return (
    <g class={`tree tree-${Math.floor(random() * 3)}`}>
      <path class="shadow" d={crown(1.08, -0.14)} />
      <path d={crown(1, 0)} />
      <path class="light" d={crown(0.7, 0.13)} />
      <path class="light" d={crown(0.38, 0.24)} />
    </g>
  );
}
