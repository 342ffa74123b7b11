import { around } from "../../board/geometry.ts";
import { Rock } from "./props.tsx";

/** Each rock's place along the edge, and its size. */
const WALL = [
  [-24, 0.8],
  [-12, 1.05],
  [0, 0.9],
  [12, 1.1],
  [24, 0.8],
] as const;

/** The rocks stay upright, whichever way the wall runs. */
export function Boulders({ angle }: { angle: number }) {
  const rocks = WALL.map(([along, size]) => ({
    ...around({ x: 0, y: 4 }, along, (angle * Math.PI) / 180),
    size,
  }));
  return (
    <g class="painted inked">
      <path class="scree" d="M-24 0H24" />
      <g transform={`rotate(${-angle})`}>
        {rocks
          .sort((a, b) => a.y - b.y)
          .map((rock, index) => (
            <Rock key={index} {...rock} />
          ))}
      </g>
    </g>
  );
}

export function Crack() {
  return (
    <g class="painted">
      <path class="chasm" d="M-31-2l8-5 8 3 8-5 8 4 9-3 7 4 7-2 7 4v4l-8 5-8-3-7 5-9-4-8 3-8-4-7 2-7-4z" />
      <path class="embers" d="M-29 0l7-2 7 3 8-3 8 3 8-2 7 2 7-2 6 1" />
    </g>
  );
}

export function Seam() {
  return (
    <g class="painted">
      <path class="seam" d="M-29 0H29" />
    </g>
  );
}
