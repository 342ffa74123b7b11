/** What stands at the middle of a special map. */

import { Crystals, Smoke, Spire } from "./props.tsx";

export function Prison() {
  return (
    <g class="painted inked">
      <ellipse class="shade" cx="4" cy="30" rx="45" ry="11" />
      <path class="basalt" d="M-40 29V-6l5-11 5 11h60l5-11 5 11v35q-40 9-80 0z" />
      <path class="dusk" d="M22-6h8l5-11 5 11v35l-18 3z" />
      <path class="granite" d="M-24 33l3-59-5-5v-17l9 10 6-13 6 12 5-17 5 17 6-12 6 13 9-10v17l-5 5 3 59z" />
      <path class="dusk" d="M12-49l5 11 9-10v17l-5 5 3 59H14z" />
      <path class="lamp" d="M-13 12V-9q0-10 13-15 13 5 13 15v21z" />
      <path class="bars" d="M-13 12V-9q0-10 13-15 13 5 13 15v21zM-6.5-20v32M0-24v36M6.5-20v32M-13-4h26" />
      <path class="soot" d="M-8 33v-8a8 7 0 0116 0v8z" />
      <path class="chain" d="M-38 2q7 14 15 10M38 2q-7 14-15 10" />
    </g>
  );
}

export function Factory() {
  return (
    <g class="painted inked">
      <ellipse class="shade" cx="4" cy="30" rx="45" ry="11" />
      <Smoke x={-29} y={-36} />
      <Smoke x={29} y={-42} size={0.8} />
      <path class="copper" d="M-36 5l2-41h10l2 41zM22 5l2-47h10l2 47z" />
      <path class="soot" d="M-36-38h14v4h-14zM22-44h14v4H22z" />
      <path class="basalt" d="M-41 29V0l18-10V0h46v-10L41 0v29q-41 9-82 0z" />
      <path class="dusk" d="M23-10L41 0v29l-18 3z" />
      <path class="lamp" d="M-35 8h6v12h-6zM29 8h6v12h-6z" />
      <path class="furnace" d="M-12 33V20h24v13zM-4 20v13M4 20v13" />
      <g transform="translate(0 -9)">
        {[0, 45, 90, 135].map((turn) => (
          <path key={turn} class="brass" d="M-4-26h8l2 26-2 26h-8l-2-26z" transform={`rotate(${turn})`} />
        ))}
        <circle class="brass" r="19" />
        <circle class="soot" r="12" />
        <path class="emerald" d="M0-10l7 10-7 10-7-10z" />
      </g>
    </g>
  );
}

export function Capital() {
  return (
    <g class="painted inked">
      <circle class="aura" cy="-22" r="36" />
      <ellipse class="shade" cx="4" cy="32" rx="48" ry="11" />
      <Spire x={-28} y={14} height={40} />
      <Spire x={28} y={14} height={40} />
      <path class="ivory" d="M-21 20v-34h42v34z" />
      <path class="dusk" d="M10-14h11v34H10z" />
      <path class="brass" d="M-22-12l-3-24 12 10 3-16L0-30l10-12 3 16 12-10-3 24q-22 5-44 0z" />
      <path class="emerald" d="M0-70l11 22L0-18l-11-30z" />
      <path class="gleam" d="M0-67v45l-9.5-26z" />
      <path class="lamp" d="M-15 8V-2l3-4 3 4V8zM-3 9V-2l3-4 3 4V9zM9 8V-2l3-4 3 4V8z" />
      <path class="ivory" d="M-38 11q38 10 76 0v19q-38 13-76 0z" />
      <path class="gilding" d="M-37 15q37 10 74 0" />
      <path class="brass" d="M-8 36v-9q0-6 8-10 8 4 8 10v9zM0 18v18" />
      <Spire x={-39} y={31} height={27} />
      <Spire x={39} y={31} height={27} />
      <Crystals x={-19} y={39} size={0.55} />
      <Crystals x={19} y={39} size={0.55} />
    </g>
  );
}
