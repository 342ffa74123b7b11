import { line, randomFrom } from "../board/paths.ts";

const [WIDTH, HEIGHT] = [600, 400];

/** The picture on a game's lid: ranges of hills, each nearer, lower and smoother than the last. */
export function Vista({ seed }: { seed: string }) {
  const random = randomFrom(seed);
  const range = (depth: number) => {
    const [level, relief, phase] = [150 + depth * 32, 34 - depth * 7, random() * 9];
    const crest = Array.from({ length: 41 }, (_, step) => ({
      x: (step * WIDTH) / 40,
      y:
        level +
        relief * (Math.sin(phase + step / 4) * 0.7 + Math.sin(phase + step * 0.9) * 0.3 + random() * 0.3),
    }));
    return `${line(crest)}V${HEIGHT}H0z`;
  };
  return (
    <svg class="vista" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      {[0, 1, 2, 3].map((depth) => (
        <path key={depth} d={range(depth)} />
      ))}
    </svg>
  );
}
