import { randomFrom } from "../../board/paths.ts";
import type { Square } from "../../trays/squares.ts";
import { TileArt } from "../../trays/TileArt.tsx";
import { put } from "../place.ts";
import { Cave, Gate } from "./buildings.tsx";
import { Oak, Pine } from "./nature.tsx";
import { ArcherTower, Bombard, MageTower } from "./towers.tsx";

const ROAD = "M-196 292C-150 340-70 326-20 304S110 318 170 268";
const PLAIN = { seat: null };

const tile = (rows: string): Square[] =>
  rows
    .split("/")
    .flatMap((row, y) => [...row].flatMap((sign, x): Square[] => (sign === "#" ? [[x, y]] : [])));

/** The lid: towers hold the road from a cave to the castle, and their tiles fly. */
export function Vista() {
  const random = randomFrom("vista");
  const trees = [-290, -255, -130, 235, 270, 296, -280, -240, 215, 275].map((x, index) => ({
    x,
    y: (index < 6 ? 232 : 320) + random() * 24,
    size: index < 6 ? 0.7 : 1.1,
  }));
  return (
    <svg
      class="vista meadows"
      viewBox="-300 16 600 600"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path class="far" d="M-300 230q90-70 200-14 110-50 200-6 110-60 200-10v420h-600z" />
      <path class="near" d="M-300 256q150-36 300 4 150-50 300-20v380h-600z" />
      <path class="verge" d={ROAD} />
      <path class="road" d={ROAD} />
      {trees.map((place, index) => (index % 2 ? <Oak {...place} /> : <Pine {...place} />))}
      <g transform={put({ x: -196, y: 262, size: 1 })}>
        <Cave />
      </g>
      <g transform={put({ x: 170, y: 214, size: 1.35 })}>
        <Gate />
      </g>
      <g data-seat="0">
        <g transform={put({ x: -84, y: 264, size: 0.95 })}>
          <ArcherTower piece={PLAIN} />
        </g>
        <g transform={put({ x: 66, y: 252, size: 0.95 })}>
          <MageTower piece={PLAIN} />
        </g>
        <g transform={`${put({ x: -8, y: 258, size: 0.8 })} scale(-1 1)`}>
          <Bombard piece={PLAIN} />
        </g>
      </g>
      <g transform="translate(-150 196) rotate(-24) scale(.16)">
        <TileArt squares={tile("#./##")} kind="physical" icon="" />
      </g>
      <g transform="translate(-44 166) rotate(14) scale(.16)">
        <TileArt squares={tile("###/.#.")} kind="magic" icon="" />
      </g>
    </svg>
  );
}
