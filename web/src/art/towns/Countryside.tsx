import { put } from "../place.ts";
import { styleOf } from "./styles.ts";

/** Trees in a row, each a little off its place so that the eye finds no pattern. */
const grove = (count: number, y: number, size: number, from = 0, to = 1000) =>
  Array.from({ length: count }, (_, n) => ({
    x: from + ((n + 0.5 + 0.4 * Math.sin(n * 12.9)) * (to - from)) / count,
    y: y + 7 * Math.sin(n * 5.3),
    size: size * (1 + 0.25 * Math.sin(n * 7.7)),
  }));

const FAR = grove(46, 196, 0.8);
const NEAR = [
  ...grove(3, 350, 1.5, -10, 60),
  ...grove(3, 345, 1.5, 940, 1010),
  ...[250, 500, 750].flatMap((x) => grove(2, 228, 1.05, x - 22, x + 22)),
  ...[250, 750].flatMap((x) => grove(2, 440, 1.3, x - 20, x + 20)),
];

const marks = (places: { x: number; y: number }[], shape: string) =>
  places.map(({ x, y }) => `M${x.toFixed()} ${y.toFixed()}${shape}`).join("");

const TUFTS = marks(
  [250, 276, 360, 395, 425, 500, 526].flatMap((y, row) => grove(9 + row, y, 1)),
  "l-3-6m3 6v-8m0 8l4-6",
);
const RIPPLES = marks(grove(13, 308, 1), "q6-3 12 0t12 0");

/** The land on which a town stands. */
export function Countryside({ kind }: { kind: string }) {
  const { skyline, accent, plant } = styleOf(kind);
  return (
    <svg class="countryside" viewBox="0 0 1000 540" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <circle class="halo" cx="510" cy="62" r="58" />
      <circle class="orb" cx="510" cy="62" r="30" />
      <path class="far" d={skyline} />
      <path class="accent" d={accent} />
      <path class="middle" d="M0 186q120-40 260-12t250-6 250 4 240-4V320H0z" />
      {FAR.map((place) => (
        <path class="far-plant" d={plant} transform={put(place)} />
      ))}
      <path class="terrace" d="M0 206q250-22 500-6t500-4V540H0z" />
      <path class="stream" d="M0 296q160-18 330 2t330-2 340 4v22q-170-22-340 0t-330 4T0 322z" />
      <path class="ripples" d={RIPPLES} />
      <path class="meadow" d="M0 330q160-16 330 4t330-6 340 4V540H0z" />
      <path class="tufts" d={TUFTS} />
      <path
        class="lane"
        d="M0 452q250-24 486-6 8-60 2-112l2-44 4-70h12l4 70 2 44q-4 52 6 112 240-18 482 6v24q-240-22-474-4l22 68h-96l24-68q-230-18-476 4z"
      />
      <path class="bridge" d="M478 334l4-42h32l4 42h-7l-3-38h-20l-3 38z" />
      {NEAR.map((place) => (
        <path class="plant" d={plant} transform={put(place)} />
      ))}
    </svg>
  );
}
