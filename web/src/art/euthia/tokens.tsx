/** Tokens are seen at a third of this size: each has a shape of its own, and one bold sign. */

import type { ComponentChildren } from "preact";
import { seatLetter } from "../../ui/seats.tsx";
import { put } from "../place.ts";
import { STAR } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

type Owned = { seat?: number | null };

function Token({ shape, paint, children }: { shape: string; paint: string; children: ComponentChildren }) {
  return (
    <g class="fabled">
      <path class="rim" d={shape} />
      <path class={`${paint} rimmed`} d={shape} />
      {children}
    </g>
  );
}

const owned = (shape: string, paint = "livery") =>
  function OwnedToken({ seat }: Owned) {
    return (
      <Token shape={shape} paint={paint}>
        {seat != null && <text class="initial">{seatLetter(seat)}</text>}
      </Token>
    );
  };

const COIN = "M0-42a42 42 0 110 84 42 42 0 010-84z";

/** A pennant, a purse, a lozenge and a hollow coin. */
export const HeroToken = owned("M-36-42h72v88L0 32l-36 14z");
export const TradeToken = owned("M-15-32l-9-17h48l-9 17C54-14 54 44 0 44S-54-14-15-32z");
export const InteractionToken = owned("M0-50L48 0 0 50-48 0z");
export const BlankToken = owned(COIN, "hollowed");

export function Cemetery() {
  return (
    <Token shape="M-42 46V32h8v-46c0-46 68-46 68 0v46h8v14z" paint="crag">
      <path class="linen" d="M-6-30H6v14h14v12H6v32H-6V-4h-14v-12h14z" />
    </Token>
  );
}

export function HalfLife() {
  return (
    <Token shape="M0 46C-72-2-38-66 0-28 38-66 72-2 0 46z" paint="soot">
      <path class="blood" d="M-2 39C-62-4-35-56-2-24l-8 16L4 6l-9 14z" />
    </Token>
  );
}

export function Carcass() {
  return (
    <Token shape="M-34-40h68l12 12v56L34 40h-68l-12-12v-56z" paint="hide">
      <path
        class="ribs"
        d="M0-28v56M-28-6q4-16 28-13 24-3 28 13M-25 12Q-20-3 0 0q20-3 25 12M-17 27q4-10 17-9 13-1 17 9"
      />
    </Token>
  );
}

export function Loot() {
  return (
    <Token shape="M-44 36v-46q0-26 20-26h48q20 0 20 26v46z" paint="gold">
      <path class="hide" d="M-41-9h82v9H11v18h-22V0h-30z" />
    </Token>
  );
}

export function Errand() {
  return (
    <Token shape="M0-58l17 17h24v24L58 0 41 17v24H17L0 58l-17-17h-24V17L-58 0l17-17v-24h24z" paint="gold">
      <path class="soot" d="M-11-34h22L7 11H-7zM-9 19H9v17H-9z" />
    </Token>
  );
}

/** Well within its hex: at the rim, it could be read as the neighbour's. */
export function PinnedErrand() {
  return (
    <g transform={put({ x: -21, y: -28, size: 0.29 })}>
      <Errand />
    </g>
  );
}

export function Priest() {
  return (
    <Token shape="M-44 52q2-40 22-50C-40-68 40-68 22 2q20 10 22 50z" paint="slate">
      <path class="sand" d="M-13-24q13-20 26 0Q11-2 0-2t-13-22z" />
      <path class="gold" d="M-16 8h10v42h-10zM6 8h10v42H6z" />
    </Token>
  );
}

export function Clue() {
  return (
    <Token shape="M0-52l45 26v52L0 52l-45-26v-52z" paint="violet">
      <path
        class="linen"
        d="M-19 24Q-19 2 0 0q19 2 19 24-19 8-38 0zM-31 2l-2-24 14 17zM-8-10l8-28 8 28zM31 2l2-24L19-5z"
      />
    </Token>
  );
}

export function Defence() {
  return (
    <Token shape="M0-50l44 14Q46 30 0 52-46 30-44-36z" paint="slate">
      <path class="linen" d={stamp(STAR, places([0, -3, 3.2]))} />
    </Token>
  );
}

export function Seam() {
  return <path class="tile-seam" d="M-29 0H29" />;
}
