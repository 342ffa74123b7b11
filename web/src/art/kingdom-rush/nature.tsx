import type { Cell } from "../../api/types.ts";
import { randomFrom } from "../../board/paths.ts";
import type { Tree } from "../../board/Woods.tsx";
import { type Place, put } from "../place.ts";

export function Oak(place: Place) {
  return (
    <g class="drawn" transform={put(place)}>
      <ellipse class="shade" cx="4" cy="31" rx="28" ry="9" />
      <path class="wood" d="M-6 10h12l2 22h-16z" />
      <path
        class="leaf"
        d="M-20 18a15 15 0 01-9-26 17 17 0 0118-19 16 16 0 0127 3 17 17 0 0114 21 14 14 0 01-12 21q-19 7-38 0z"
      />
      <path class="gleam" d="M-22-6a12 12 0 0114-15 12 12 0 0120 1q0 11-13 10-7 10-21 4z" />
    </g>
  );
}

export function Pine(place: Place) {
  return (
    <g class="drawn" transform={put(place)}>
      <ellipse class="shade" cx="4" cy="33" rx="24" ry="8" />
      <path class="wood" d="M-5 18h10v16h-10z" />
      <path class="needles" d="M0-42l17 26-7 1 14 19-8 1 13 17q-29 10-58 0l13-17-8-1 14-19-7-1z" />
      <path class="gleam" d="M0-36l-11 18 6 1-13 18 8 1-11 17 12 2z" />
    </g>
  );
}

function Rock(place: Place) {
  return (
    <g class="drawn" transform={put(place)}>
      <ellipse class="shade" cx="4" cy="20" rx="31" ry="8" />
      <path class="rock" d="M-28 20l4-24 15-18 20 3 14 19 3 20q-28 6-56 0z" />
      <path class="gleam" d="M-21-3l13-15 16 2-7 14-20 12z" />
    </g>
  );
}

function Flowers(place: Place) {
  return (
    <g class="flowers" transform={put(place)}>
      <path class="petals" d="M0 0h.1m17 10h.1m-27 9h.1" />
      <path d="M0 0h.1m17 10h.1m-27 9h.1" />
    </g>
  );
}

export function Forest({ trees }: { trees: Tree[] }) {
  return (
    <g>
      {[...trees]
        .sort((a, b) => a.y - b.y)
        .map(({ x, y, radius, storey }) => {
          const Plant = storey ? Oak : Pine;
          return (
            <g class={`grove-${storey}`}>
              <Plant x={x} y={y} size={radius / 38} />
            </g>
          );
        })}
    </g>
  );
}

/** Small things only: a hero may stand here. */
export function Meadow({ cell }: { cell: Cell }) {
  const random = randomFrom(`${cell.y} ${cell.id} meadow`);
  const things = [Oak, Oak, Pine, Rock, Flowers, Flowers];
  return (
    <>
      {[-22, 18].map((y) => {
        const Thing = things[Math.floor(random() * (things.length + 2))];
        return (
          Thing && (
            <Thing x={random() * 56 - 28} y={y} size={(Thing === Rock ? 0.3 : 0.5) + random() * 0.14} />
          )
        );
      })}
    </>
  );
}

export function Thicket() {
  return (
    <g class="grove-0">
      <Pine x={-22} y={-16} size={0.8} />
      <Pine x={20} y={-18} size={0.85} />
      <Oak x={-20} y={18} size={0.75} />
      <Pine x={18} y={14} size={0.85} />
    </g>
  );
}

export function Crags() {
  return (
    <>
      <Rock x={8} y={-14} size={1.25} />
      <Rock x={-22} y={14} size={0.9} />
      <Rock x={22} y={26} size={0.7} />
    </>
  );
}

export function Swamp() {
  return (
    <g class="drawn">
      <path class="water" d="M-44-8q0-34 34-34 18 6 34 2 24 8 20 38 6 38-26 42-16-4-32 2-34-6-30-50z" />
      <path class="ripples" d="M-28-14q6-6 12 0t12 0M4 6q6-6 12 0t12 0M-24 22q6-6 12 0t12 0" />
      <path class="leaf" d="M20-22l8-5a9 7 0 10 1 8z" />
    </g>
  );
}
