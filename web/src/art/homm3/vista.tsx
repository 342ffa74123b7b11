import { randomFrom } from "../../board/paths.ts";
import { put } from "../place.ts";

const DRAGON =
  "M-68 2l12-1-3 5q16 14 44 0l5-7q-6-12-28-11q9-8 2-19q12 1 10-15q12 5 16-12q14 12 24 30l-8 27q12 3 16-9l-7-9 11 4-1-9 7 10 15 4-1 3-11-1 8 6-12-1q-3 14-20 18l4 9h-5l-5-7-12 1 2 8h-5l-3-8q-28 10-46-7l-4 4z";
const RIDER =
  "M-22 0l3-15-5-7-6 10 1-14 9-4h13l1-12q-3-8 3-8t3 8l3 12 6-8 1-5 3 4 9 9-3 3-7-3-3 11 9 5-2 8-3-1 1-5-9-1 1 13h-4l-3-14h-11l-6 14z";
const LANCE = "M-8-26l27-52 1 1-1 3 15 3-11 3 7 6-16-3-20 40z";
/** Each tower's place, width and height. */
const TOWERS = [
  [-44, 20, 62],
  [-14, 26, 104],
  [18, 18, 78],
  [46, 22, 52],
] as const;

const tower = ([x, width, height]: (typeof TOWERS)[number]) =>
  `M${x - width / 2} 40V${-height}h-3l${width / 2 + 3} ${-width * 1.4}v-14l13 4-12 4v6l${width / 2 + 2} ${width * 1.4}h-3V40z`;

/** The lid: knights ride out from the Castle at dawn, and dragons come to meet them. */
export function Vista() {
  const random = randomFrom("knights");
  const riders = (count: number, level: number, size: number) =>
    Array.from({ length: count }, (_, index) => {
      const x = ((index + 0.3 + random() * 0.4) * 600) / count - 300;
      return (
        <g key={index} transform={put({ x, y: level + random() * 4, size })}>
          <path d={RIDER} />
          <path d={LANCE} />
        </g>
      );
    });
  return (
    <svg class="vista dawn" viewBox="-300 0 600 600" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path class="far" d="M-300 270l70-44 60 40 70-20 80 44 80-14 60-58 34 26 50-74 46 66 50-30v394h-600z" />
      <g class="keep" transform={put({ x: -168, y: 276, size: 1 })}>
        <path d={TOWERS.map(tower).join("")} />
        <path d="M-140 60l62-46v-44h8v6h8v-6h8v6h112v-6h8v6h8v-6h8v48l130 42z" />
        <path
          class="lit"
          d="M-17-84q3-7 6 0v12h-6zM16-62q2-6 5 0v9h-5zM-46-48q2-6 5 0v9h-5zM-8 22V4q8-14 16 0v18z"
        />
      </g>
      <g class="keep">
        <path d={DRAGON} transform={`${put({ x: 172, y: 196, size: 1.35 })} scale(-1 1) rotate(12)`} />
        <path d={DRAGON} transform={`${put({ x: 104, y: 138, size: 0.55 })} scale(-1 1)`} />
      </g>
      <path class="keep" d="M-300 318q300-14 600 4v278h-600z" />
      <g class="host">
        {riders(9, 342, 0.95)}
        <path d="M-300 338q300-4 600 2v260h-600z" />
      </g>
    </svg>
  );
}
