/** What stands at the centre of a special tile. Each is drawn as large as a hex, then shrunk to its hub. */

import type { ComponentChildren } from "preact";
import { HUB_RADIUS } from "../../board/geometry.ts";
import { put } from "../place.ts";
import { Eyes, Halo } from "./props.tsx";
import { Gate } from "./wonders.tsx";

const DAIS = 44;

export function Hub({ children }: { children: ComponentChildren }) {
  return (
    <g class="fabled inked centre" transform={put({ size: HUB_RADIUS / DAIS })}>
      <circle class="shade" cx="2" cy="6" r={DAIS + 4} />
      <circle class="dais" r={DAIS} />
      {children}
    </g>
  );
}

export function Chapel() {
  return (
    <Hub>
      <path class="linen" d="M-33 27V-2h66v29z" />
      <path class="slate" d="M-39 0l11-20h56L39 0z" />
      <path class="linen" d="M-14 32v-66h28v66z" />
      <path class="dusk" d="M7-34h7V0h19v27H14v5H7z" />
      <path class="slate" d="M-19-33L0-68l19 35z" />
      <path class="gold" d="M-6-14v-9q6-10 12 0v9zM-27 19V9q3-6 7 0v10zM20 19V9q4-6 7 0v10z" />
      <path class="hide" d="M-8 32V15q8-13 16 0v17z" />
      <circle class="gold" cy="-69" r="5" />
    </Hub>
  );
}

export function Rotunda() {
  return (
    <Hub>
      <path class="hide" d="M-31-16h62v40h-62z" />
      <path class="lamp" d="M-20-10h40v33h-40z" />
      <path class="linen" d="M-34-14h9v39h-9zM-15-14h9v41h-9zM6-14h9v41H6zM25-14h9v39h-9z" />
      <path class="verdigris" d="M-33-18C-33-60 33-60 33-18z" />
      <path class="dusk" d="M3-49q30 3 30 31H16Q17-38 3-49z" />
      <path class="linen" d="M-38-21q38 6 76 0v9q-38 6-76 0zM-37 22q37 6 74 0v7q-37 12-74 0z" />
      <path class="gold" d="M-6-49L0-68l6 19z" />
    </Hub>
  );
}

export function Dragonslayers() {
  return (
    <Hub>
      <path class="crag" d="M-16 30v-42h32v42z" />
      <path class="boulder" d="M-38 28l3-54h19l3 58zM38 28l-3-54H16l-3 58z" />
      <path class="dusk" d="M-22-26h6l3 58-8-1zM29-26h6l3 54-8 1z" />
      <path class="crimson" d="M-41-24l15-38 15 38zM41-24L26-62 11-24z" />
      <path class="lamp" d="M-29-15h6v12h-6zM22-15h6v12h-6zM-8 30V19q8-12 16 0v11z" />
      <path class="bone" d="M-7-16q-9-6-7-18 3 9 10 10h8q7-1 10-10 2 12-7 18l4 6L4 6h-8l-7-16z" />
      <path class="scratch" d="M-6-11l3 3M6-11l-3 3" />
    </Hub>
  );
}

export function Encounter() {
  return (
    <Hub>
      <path class="sand" d="M-38 24L-4-16h8l34 40q-38 12-76 0z" />
      <path class="dusk" d="M4-16l34 40-20 5z" />
      <path class="soot" d="M-12 30L0 0l12 30z" />
      <path class="lamp" d="M0 30c-10-3-3-10 0-17 2 7 10 14 0 17z" />
      <circle class="gold" cy="-36" r="23" />
      <path class="scratch bold" d="M-8-43c0-11 17-11 17 0 0 6-9 6-9 12M0-22v.1" />
    </Hub>
  );
}

export function Lair() {
  return (
    <Hub>
      <Halo y={-14} radius={50} />
      <path class="murk" d="M-42 24l-5-52 15 17-3-43 18 24L0-70l17 40 18-24-3 43 15-17-5 52q-42 20-84 0z" />
      <path class="bone" d="M-21-14C-23-44 23-44 21-14l-7 8v8h-28v-8z" />
      <path class="soot bare" d="M-16-24l13 6q-11 12-13-6zM16-24L3-18q11 12 13-6zM0-14l4 7h-8z" />
      <path class="tint" d="M-14 32V2l5 8 4-8 5 8 5-8 4 8 5-8v30z" />
    </Hub>
  );
}

export function ArcanePortal() {
  return (
    <Hub>
      <Halo y={-10} radius={48} />
      <Gate y={-2} size={1.2} />
    </Hub>
  );
}

/** His throne: he is a piece. */
export function Brasath() {
  return (
    <Hub>
      <Halo y={-14} radius={52} />
      <path class="gold" d="M-29 28l-11-72 20 16-1-30 13 14 8-26 8 26 13-14-1 30 20-16-11 72z" />
      <path class="murk" d="M-19 14l-2-36L0-40l21 18-2 36z" />
      <path class="crag" d="M-36 32V2h13v12h46V2h13v30q-36 9-72 0z" />
      <Eyes y={-17} paint="tint" />
    </Hub>
  );
}
