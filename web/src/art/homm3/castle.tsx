/** A town's defences. Walls, gate and rubble form one line, which each finds among the board's features. */

import type { Cell, Feature } from "../../api/types.ts";
import { between, CELL, distance, type Point, type Spot, spotsOf } from "../../board/geometry.ts";
import { at, blob, headingOf, outline, polygon, randomFrom } from "../../board/paths.ts";
import { useView } from "../../board/view.ts";
import { put } from "../place.ts";
import { Curtain, Debris, Spire, Tower } from "./masonry.tsx";

const KINDS = ["wall", "gate", "rubble"];
const THICKNESS = 54;
/** A little over half the way to the next cell, so that no grass shows at a joint. */
const REACH = 0.51;

/** Where a feature's cells lie, and the cells of the line that touch any spot. */
function useLine({ cells, passage = [] }: Feature) {
  const { features, layout } = useView();
  const placed = (names: string[]) => spotsOf(layout.value, names);
  const line = placed(features.value.flatMap(({ face, cells }) => (KINDS.includes(face.kind) ? cells : [])));
  return {
    solid: placed(cells.filter((cell) => !passage.includes(cell))),
    open: placed(passage),
    touching: (spot: Spot) => line.filter((other) => other !== spot && distance(spot, other) < CELL * 1.1),
  };
}

export function Wall({ feature }: { feature: Feature }) {
  const { solid, touching } = useLine(feature);
  const beyond = (spot: Spot): Point[] => {
    const others = touching(spot).filter((other) => !solid.includes(other));
    // At the board's edge, the wall runs straight on.
    if (!others.length) return touching(spot).map((other) => between(spot, other, -0.42));
    return others.map((other) => between(spot, other, REACH));
  };
  const [first, last] = [solid[0], solid.at(-1)];
  if (!first || !last) return null;
  // In the workshop, one cell of wall may stand alone.
  const through = touching(first).length
    ? [...beyond(first).slice(0, 1), ...solid, ...beyond(last).slice(-1)]
    : [-1, 1].map((way) => ({ x: first.x, y: first.y + way * 0.42 * CELL }));
  const corner = solid.length > 1 && solid.find((spot) => touching(spot).length > 1);
  return (
    <g class="masonry">
      <path class="footing" d={outline(solid)} />
      <Curtain through={through} width={THICKNESS} />
      {corner && <Tower x={corner.x} y={corner.y - 20} radius={39} height={32} />}
    </g>
  );
}

/** Two towers, and between them a drawbridge, the doors and a paved way: the cells that defenders may enter. */
export function Gate({ feature }: { feature: Feature }) {
  const { solid, open, touching } = useLine(feature);
  const [bridge] = open;
  // An owner's pack may give a gate a way of one cell, or none.
  if (!bridge) return <Wall feature={feature} />;
  const yard = open[1] ?? bridge;
  const along = `${put(between(bridge, yard))} rotate(${(headingOf(bridge, yard) * 180) / Math.PI})`;
  const wing = (tower: Spot) =>
    touching(tower).flatMap((other) => (open.includes(other) ? [] : between(tower, other, REACH)));
  return (
    <g class="masonry" data-seat={feature.seat}>
      <path class="footing" d={outline([...solid, ...open])} />
      <g transform={along}>
        <path class="paving" d="M0-31h100v62H0z" />
        <path class="planks" d="M-94-31H0v62h-94z" />
        <path class="seams" d="M-81-31v62m13 0v-62m13 0v62m13 0v-62m13 0v62m13 0v-62" />
        <path class="iron" d="M-94-24H0M-94 24H0" />
        <path
          class="chevrons"
          d="M-52-13l-13 13 13 13m14-26l-13 13 13 13M52-13l13 13-13 13M38-13l13 13-13 13"
        />
      </g>
      {open.map((spot) => (
        <path key={at(spot)} class="passage" d={polygon(spot, 0.93)} />
      ))}
      <g transform={along}>
        <path class="planks" d="M-11-36h22v72h-22z" />
        <path class="iron" d="M-11-20h22m-22 20h22m-22 20h22" />
      </g>
      {solid.map((tower) => (
        <g key={at(tower)}>
          <Curtain through={[tower, ...wing(tower)]} width={THICKNESS} />
          <Tower x={tower.x} y={tower.y - 20} radius={42} height={34} />
          <Spire x={tower.x} y={tower.y - 21} radius={27} />
        </g>
      ))}
    </g>
  );
}

export function Rubble({ feature }: { feature: Feature }) {
  const { solid } = useLine(feature);
  return (
    <g class="masonry">
      <path class="dust" d={blob(solid, feature.id)} />
      {solid.map((spot) => (
        <Debris key={at(spot)} spot={spot} />
      ))}
    </g>
  );
}

export function Flagstones({ cell }: { cell: Cell }) {
  const random = randomFrom(cell.id);
  const stone = (index: number) => {
    const [row, column] = [Math.floor(index / 3) - 1.5, (index % 3) - 1];
    const [x, y] = [column * 25 - 11 + (Math.floor(index / 3) % 2 ? 6 : -6), row * 18 - 7];
    return random() < 0.7 ? `M${x} ${y}h22v15h-22z` : "";
  };
  return (
    <g class="masonry">
      <path class="setts" d={Array.from({ length: 12 }, (_, index) => stone(index)).join("")} />
    </g>
  );
}

/** The Arrow Tower's piece stands on its platform. */
export function Keep() {
  return (
    <g class="masonry">
      <Tower y={2} radius={55} height={42} />
    </g>
  );
}

export function FallenKeep() {
  return (
    <g class="masonry">
      <circle class="dust" r="52" />
      <Debris spot={{ x: 0, y: 0 }} />
      <Debris spot={{ x: 3, y: -6 }} />
    </g>
  );
}
