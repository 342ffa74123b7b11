import type { Face, Feature } from "../api/types.ts";
import { Emblem } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import type { Layout, Point } from "./geometry.ts";
import { at } from "./paths.ts";

export const TOKEN_RADIUS = 15;

/** Round the top of a cell, clear of a building's roof and of an army's banner. */
const PLACES: Point[] = [
  { x: 34, y: -25 },
  { x: -34, y: -29 },
  { x: 14, y: -45 },
  { x: -14, y: -45 },
];

/** The tokens on a cell, each at its place. */
export function tokensOn(cell: string, features: Feature[], layout: Layout) {
  const spot = layout.spots.get(cell);
  const tokens = features.filter(({ token, cells }) => token && cells.includes(cell));
  return tokens.flatMap((token, index) => {
    const place = PLACES[index % PLACES.length];
    return spot && place ? { token, x: spot.x + place.x, y: spot.y + place.y } : [];
  });
}

export function Tokens() {
  const { features, art, layout } = useTable();
  const all = [...layout.value.spots.keys()].flatMap((cell) => tokensOn(cell, features.value, layout.value));
  return (
    <g>
      {all.map(({ token: { id, face }, ...place }) => {
        const Drawing = art.value.tokens?.[face.kind] ?? Disc;
        return (
          <g
            key={id + at(place)}
            data-kind={face.kind}
            transform={`translate(${at(place)}) scale(${TOKEN_RADIUS / 45})`}
          >
            <Drawing face={face} />
          </g>
        );
      })}
    </g>
  );
}

function Disc({ face }: { face: Face }) {
  return (
    <g class="disc">
      <circle r="43" />
      <Emblem name={face.icon} size={62} />
    </g>
  );
}
