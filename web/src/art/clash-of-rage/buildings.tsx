/** The buildings of every tile. An army hides what lies below y = 15, so each is known by its top. */

import type { Face } from "../../api/types.ts";
import { Crystals, Flame, Rock, Smoke, Spire } from "./props.tsx";

export function City() {
  return (
    <g class="painted inked">
      <ellipse class="shade" cx="4" cy="29" rx="44" ry="11" />
      <Spire x={-17} y={14} height={28} size={1.05} />
      <Spire x={18} y={14} height={33} size={1.05} />
      <Spire y={16} height={33} size={1.3} />
      <path class="ivory" d="M-32 9q32 10 64 0v19q-32 13-64 0z" />
      <path class="dusk" d="M14 13l18-4v19l-18 5z" />
      <path class="gilding" d="M-31 13q31 10 62 0" />
      <path class="jade" d="M-7 34V25q0-5 7-9 7 4 7 9v9z" />
      <Spire x={-33} y={29} height={24} />
      <Spire x={33} y={29} height={24} />
    </g>
  );
}

export function Forge() {
  return (
    <g class="painted inked">
      <ellipse class="shade" cx="4" cy="28" rx="43" ry="10" />
      <Smoke x={23} y={-38} size={0.85} />
      <Flame x={22} y={-30} size={0.9} />
      <path class="basalt" d="M11 10l3-37h16l5 55H11z" />
      <path class="dusk" d="M24-27h6l5 55h-9z" />
      <path class="copper" d="M12-32h20v6H12z" />
      <path class="basalt" d="M-35 28l3-36h46l4 36q-26 6-53 0z" />
      <path class="copper" d="M-41-4Q-20-15-9-42 2-15 23-4-9-10-41-4z" />
      <path class="dusk" d="M-9-42Q2-15 23-4L-4-7z" />
      <path class="furnace" d="M-28 30V13q0-14 19-21 19 7 19 21v17z" />
      <path class="lamp" d="M-23 29V14q0-11 14-16 14 5 14 16v15z" />
      <path class="soot" d="M-25 8h29v5l-8 2v6l5 5v4h-20v-4l5-5v-6q-8-1-11-7z" />
      <Crystals x={31} y={32} size={0.7} />
    </g>
  );
}

/** Its one stat is its type, a Roman numeral, which is carved on it. */
export function Stone({ face }: { face: Face }) {
  const strokes = face.stats?.[0]?.value?.length ?? 0;
  const half = strokes * 5.5;
  const bars = Array.from({ length: strokes }, (_, index) => `M${index * 11 + 5.5 - half}-23V5`);
  return (
    <g class="painted inked">
      <ellipse class="shade" cx="4" cy="27" rx="38" ry="10" />
      <path class="menhir" d="M-24 27l-4-30 5-29 15-14 19 3 13 14 4 30-4 26q-24 7-48 0z" />
      <path class="dusk" d="M11-43l13 14 4 30-4 26-9 2 6-29-2-26z" />
      <path class="gleam" d="M-26-3l4.5-28L-8-44l13 2-13 4-10 10z" />
      <path class="numeral" d={`M${-half}-24H${half}M${-half} 6H${half}${bars.join("")}`} />
      <Rock x={-31} y={27} size={0.8} />
      <Rock x={29} y={29} size={0.65} />
    </g>
  );
}
