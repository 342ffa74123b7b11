import { randomFrom } from "../../board/paths.ts";
import { Clump, STAR } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

const HERO =
  "m-12 0l4-17-14 5q9-11 12-29l6-4c-5-12 11-13 8-1l6 3 9-7 1-4-4-1 1-2 4 1 6-30 2 1-4 30 4 1v2l-5-1-1 6-10 11-3 12 6 24h-6l-7-17-4 17z";

/** The lid: a hero raises a sword to the beast in the moon, between a Tower and the Chapel. */
export function Vista() {
  const random = randomFrom("vista");
  const stars = Array.from({ length: 40 }, () => ({
    x: random() * 600 - 300,
    y: random() * 200,
    size: 0.12 + random() * 0.25,
  }));
  const pines = (count: number, level: number, size: number) =>
    Array.from({ length: count }, (_, index) => {
      const x = ((index + random()) * 600) / count - 300;
      return { x, y: level - x ** 2 / 2400 + random() * 10, size: size * (0.6 + Math.abs(x) / 260) };
    });
  return (
    <svg
      class="vista moonlit"
      viewBox="-300 0 600 600"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <g class="fabled">
        <path class="starlight" d={stamp(STAR, stars)} />
        <circle class="moon" cy="194" r="100" />
        <path
          class="far"
          d="M-300 250l45-62 28 30 44-58 52 76 24-14 60 66 70 6 62-56 26 16 54-82 40 56 32-30 63 66v336h-600z"
        />
        <path
          class="near"
          d="M-300 300l90-26 20-14 7-14 4-66-10-9-3-24 13 11h26l13-11-3 24-10 9 4 66 12 26 70 44 110 4 70-30v-26l10-16h16v-22l13-36 13 36v22h16l10 16v22l109 14v304h-600z"
        />
        <path
          class="lamp"
          d="M-169 196l3-6 3 6v14h-6zM149 230l3-6 3 6v10h-6zM123 266h5v10h-5zM175 266h5v10h-5z"
        />
        <path class="blood" d={stamp(STAR, places([-166, 140, 1.5]))} />
        <g class="middle">
          <Clump of="pine" at={pines(34, 338, 1.1)} />
          <path class="pine" d="M-300 296q300 76 600 0v304h-600z" />
        </g>
        <g class="fore" transform="scale(-1 1)">
          <Clump of="pine" at={pines(14, 410, 2.2).filter(({ x }) => Math.abs(x) > 130)} />
          <path
            class="pine"
            d={`M-300 366l170 28 26-32 50-8 12 10 22 30 160 8 160-36v234h-600z${stamp(HERO, places([-74, 361, 1.05]))}`}
          />
        </g>
      </g>
    </svg>
  );
}
