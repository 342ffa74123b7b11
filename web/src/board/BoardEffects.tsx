/** The cues that happen at a place on the board. Pieces animate themselves. */

import { useRef } from "preact/hooks";
import type { Cue } from "../api/types.ts";
import { useTable } from "../play/table.ts";
import { distance, spotsOf } from "./geometry.ts";
import { Arrow } from "./Highlights.tsx";
import { outline, translate } from "./paths.ts";

const LINE_HEIGHT = 26;

export function BoardEffects() {
  return (
    <g>
      {useTable().connection.playback.cues.effects.value.map(({ id, cue, duration }) => (
        <g key={id} class="effect" data-tone={cue.tone} style={{ "--duration": `${duration}ms` }}>
          <Shape cue={cue} />
        </g>
      ))}
    </g>
  );
}

function Shape({ cue }: { cue: Cue }) {
  const table = useTable();
  // A number may still be rising when its piece has left the board.
  const from = useRef(table.spot(cue.piece)).current;
  // Words that rise from one place at once go one under the other.
  const rising = table.connection.playback.cues.effects
    .peek()
    .filter(
      (other) => other.cue !== cue && other.cue.kind === "float" && table.spot(other.cue.piece) === from,
    );
  const drop = useRef(rising.length * LINE_HEIGHT).current;
  const to = table.spot(cue.target);
  if (cue.kind === "burst") return <path class="burst" d={outline(spotsOf(table.layout.value, cue.path))} />;
  if (cue.kind === "reveal") {
    const hexes = spotsOf(table.layout.value, cue.path).filter(({ hub }) => !hub);
    return <path class="lifting" d={outline(hexes)} />;
  }
  if (cue.kind === "card" && to) return <circle class="spell" cx={to.x} cy={to.y} r="54" />;
  if (!from) return null;
  if (cue.kind === "float") {
    return (
      <g style={{ transform: translate({ x: from.x, y: from.y + drop }) }}>
        <text class={(cue.text?.length ?? 0) > 3 ? "float wordy" : "float"}>{cue.text}</text>
      </g>
    );
  }
  if (cue.kind === "vanish") return <circle class="puff" cx={from.x} cy={from.y} r="54" />;
  if (cue.kind === "aim" && to) {
    return (
      <g class="aiming">
        <circle cx={to.x} cy={to.y} r="56" />
        <Arrow from={from} to={to} />
      </g>
    );
  }
  if (cue.kind === "shoot" && to) {
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2 - distance(from, to) / 6];
    return <path class="missile" pathLength="1" d={`M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`} />;
  }
  return null;
}
