import { disc } from "../board/paths.ts";

/** By face, the places of the pips on a grid of nine. */
const FACES: Record<string, string> = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

/** The face of a die: pips from one to six, and else its label. */
export function Pips({ label }: { label: string }) {
  const places = FACES[label];
  if (!places) return <span>{label}</span>;
  const pip = (place: string) => disc({ x: Number(place) % 3, y: Math.floor(Number(place) / 3) }, 0.37);
  return (
    <svg class="pips" viewBox="-.85 -.85 3.7 3.7" aria-hidden="true">
      <path d={[...places].map(pip).join("")} />
    </svg>
  );
}
