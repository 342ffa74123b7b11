/** Tokens are seen at a third of this size: each has a shape of its own, and one bold sign. */

import type { ComponentChildren } from "preact";
import { seatLetter } from "../../ui/seats.tsx";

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

export function Seam() {
  return <path class="tile-seam" d="M-29 0H29" />;
}
