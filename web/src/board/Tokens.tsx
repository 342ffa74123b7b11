import type { Feature } from "../api/types.ts";
import { put } from "../art/place.ts";
import { Emblem } from "../icons/Icon.tsx";
import { seatShape } from "../ui/seats.tsx";
import { around, distance, HUB_RADIUS, hubsOf, type Layout, type Point, type Spot } from "./geometry.ts";
import { at } from "./paths.ts";
import { useView } from "./view.ts";

/** Round the top of a cell, clear of a building's roof and of an army's banner. */
const PLACES: Point[] = [
  { x: 34, y: -25 },
  { x: -34, y: -29 },
  { x: 14, y: -45 },
  { x: -14, y: -45 },
];

/** In degrees from the east. The flanks come first: roofs and pieces are the last to be covered. */
const RIM = [0, 180, -33, 213, 31, 149, -63, 243, -90, 60, 120, 90];

/** Small tokens all round a cell, where no hub lies. */
function rimOf(spot: Spot, layout: Layout): Point[] {
  const hubs = hubsOf(layout).filter((hub) => hub !== spot);
  return RIM.map((degrees) => around(spot, spot.hub ? HUB_RADIUS + 4 : 39, (degrees * Math.PI) / 180)).filter(
    (place) => hubs.every((hub) => distance(hub, place) > HUB_RADIUS + 4),
  );
}

/** The tokens on a cell, each at its place. */
export function tokensOn(cell: string, features: Feature[], layout: Layout) {
  const spot = layout.spots.get(cell);
  const tokens = features.filter(({ token, cells }) => token && cells.includes(cell));
  if (!spot || !tokens.length) return [];
  const places = layout.grows
    ? rimOf(spot, layout)
    : PLACES.map(({ x, y }) => ({ x: spot.x + x, y: spot.y + y }));
  return tokens.map((token, index) => ({
    ...(places[index % places.length] as Point),
    token,
    radius: layout.grows ? 12 : 15,
  }));
}

export function Tokens() {
  const { features, art, layout } = useView();
  const all = [...layout.value.spots.keys()].flatMap((cell) => tokensOn(cell, features.value, layout.value));
  return (
    <g>
      {all.map(({ token, radius, ...place }) => {
        const { id, face, seat } = token;
        const Drawing = art.value.tokens?.[face.kind];
        return (
          <g
            key={id + at(place)}
            data-kind={face.kind}
            data-seat={seat}
            transform={put({ ...place, size: radius / 45 })}
          >
            {Drawing ? <Drawing face={face} seat={seat} /> : <Disc token={token} />}
          </g>
        );
      })}
    </g>
  );
}

/** A seat's token has that seat's shape. */
function Disc({ token: { face, seat } }: { token: Feature }) {
  return (
    <g class="disc">
      {seat == null ? <circle r="43" /> : <path d={seatShape(seat)} transform="scale(1.15)" />}
      <Emblem name={face.icon} size={seat == null ? 62 : 56} />
    </g>
  );
}
