import { randomFrom } from "../../board/paths.ts";
import { put } from "../place.ts";
import { Flame, Smoke, Spire } from "./props.tsx";

/** Each tower's place, height and size, on the left. The right mirrors it. */
const TOWERS = [
  [-205, 34, 2],
  [-160, 52, 2.1],
  [-88, 22, 1.5],
  [-122, 40, 1.8],
  [-186, 18, 1.7],
] as const;

const WARRIOR =
  "M-19 400V22q1-9 14-12l-1-10q-8-2-6-14 2 8 8 8 4-5 8 0 6 0 8-8 2 12-6 14l-1 10q13 3 14 12v378z";
const ARMS = [
  "M12 22v-50l-2-1 3-12 3 12-2 1v50z",
  "M12 22v-48h2v3q5 0 8-5 5 9 0 18-3-5-8-5v37z",
  "M12 22v-66h2v3l20 2-6 5 6 7-20-1v50z",
];

/** The lid: Esméril burns, and the clans' spears close in. */
export function Vista() {
  const random = randomFrom("horde");
  const rank = (count: number, level: number, size: number) =>
    Array.from({ length: count }, (_, index) => (
      <g
        key={index}
        transform={put({ x: (index * 600) / (count - 1) - 300, y: level + random() * 12, size })}
      >
        <path d={WARRIOR} />
        <path d={ARMS[index % ARMS.length]} transform={`rotate(${random() * 24 - 6} 13 22)`} />
      </g>
    ));
  return (
    <svg class="vista siege" viewBox="-300 0 600 600" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {[1, -1].map((side) => (
        <g key={side} class="painted" transform={`scale(${side} 1) translate(0 ${8 - side * 4})`}>
          <Smoke x={-150} y={190} size={side * 0.6 + 4} />
          <Flame x={-141} y={282} size={4.4} />
          <Flame x={-100} y={296} size={2.8} />
          {TOWERS.map(([x, height, size]) => (
            <Spire key={x} x={x} y={300} height={height} size={size} />
          ))}
        </g>
      ))}
      <path class="slope" d="M-300 270q300 80 600-6v336h-600z" />
      <g class="horde far">{rank(24, 338, 0.8)}</g>
      <g class="horde">{rank(11, 392, 1.7)}</g>
    </svg>
  );
}
