/** Each seat has a colour (in CSS), a letter and a shape, so that none depends on seeing colours. */

/** Outlines that fill about -38 to 38: a disc, a shield, a cut square, a gem. */
const SHAPES = [
  "M0-38a38 38 0 110 76 38 38 0 010-76z",
  "M0-41l15 6h21V2c0 20-16 33-36 40C-20 35-36 22-36 2v-37h21z",
  "M-24-36h48l12 12v48L24 36h-48l-12-12v-48z",
  "M0-43L41-12 26 36h-52L-41-12z",
];

export const seatShape = (seat: number | null) => SHAPES[(seat ?? -1) % SHAPES.length] ?? SHAPES.at(-1);

export const seatLetter = (seat: number) => String.fromCharCode("A".charCodeAt(0) + seat);

const LONGEST_NAME = 22;

/** For a name within a sentence or a row, where CSS could not cut it alone. */
export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME
    ? `${letters
        .slice(0, LONGEST_NAME - 1)
        .join("")
        .trimEnd()}…`
    : name;
}

/** A seat's badge inside a drawing. */
export function SeatMark({
  seat,
  size,
  x = 0,
  y = 0,
}: {
  seat: number;
  size: number;
  x?: number;
  y?: number;
}) {
  return (
    <g class="seat-mark" data-seat={seat} transform={`translate(${x} ${y}) scale(${size})`}>
      <path d={seatShape(seat)} />
      <text>{seatLetter(seat)}</text>
    </g>
  );
}

export function SeatBadge({ seat }: { seat: number }) {
  return (
    <svg class="seat-badge" data-seat={seat} viewBox="-46 -46 92 92" aria-hidden="true">
      <SeatMark seat={seat} size={1} />
    </svg>
  );
}
