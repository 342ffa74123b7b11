/** The map is what is left of the empire: a land of cliffs, in a sea that has drowned the rest. */

import { CELL, distance, grown, type Layout, type Point } from "../../board/geometry.ts";
import { at, outline, randomFrom } from "../../board/paths.ts";
import { type Place, put } from "../place.ts";
import { patch } from "./grounds.tsx";
import { Crystals, Cypress, Flame, Rock, Ruin, Smoke, Spire, Tree } from "./props.tsx";

const REACH = 4.5 * CELL;
const CLIFF = 20;

export function Sea({ layout }: { layout: Layout }) {
  const land = [...layout.spots.values()];
  const [coast, random] = [outline(land), randomFrom("sea")];
  const strewn = (spacing: number, offshore: number) => {
    const [area, points] = [grown(layout.box, REACH), [] as Point[]];
    for (let y = area.y; y < area.y + area.height; y += spacing) {
      for (let x = area.x; x < area.x + area.width; x += spacing) {
        points.push({ x: x + random() * spacing * 0.45, y: y + random() * spacing * 0.45 });
      }
    }
    return points.filter((point) => land.every((spot) => distance(spot, point) > offshore));
  };
  const corners = land.flatMap((spot) => spot.corners);
  const waves = strewn(0.7 * CELL, 0.9 * CELL).filter(() => random() < 0.5);
  return (
    <g class="painted sea">
      <g transform={`translate(0 ${CLIFF})`}>
        {[170, 100, 46].map((width) => (
          <path key={width} class="shallows" d={coast} stroke-width={width} />
        ))}
        <path class="surf" d={coast} />
      </g>
      <path class="waves" d={waves.map((wave) => `M${at(wave)}q6 0 9-5 3 5 9 5t9-4`).join("")} />
      <g class="offshore">
        {strewn(1.45 * CELL, 1.2 * CELL).map((point) => {
          const Sight = SIGHTS[Math.floor(random() * SIGHTS.length)];
          return Sight && <Sight key={at(point)} {...point} size={0.85 + random() * 0.3} />;
        })}
      </g>
      {[1, 0.66, 0.33].map((depth, layer) => (
        <path key={depth} class={`stratum-${layer}`} d={coast} transform={`translate(0 ${depth * CLIFF})`} />
      ))}
      <path class="fissures" d={corners.map((corner) => `M${at(corner)}v${CLIFF + 2}`).join("")} />
    </g>
  );
}

const SIGHTS = [Islet, Islet, Islet, Beacon, Reef, Reef, DrownedSpires, Longship, undefined, undefined];

function Shore({ seed }: { seed: string }) {
  const shape = patch({ x: 0, y: 0 }, 46, randomFrom(seed), 0.5);
  return (
    <>
      <path class="shallows" d={shape} stroke-width="22" transform="translate(0 9)" />
      <path class="stratum-0" d={shape} transform="translate(0 8)" />
      <path class="turf" d={shape} />
    </>
  );
}

function Islet(place: Place) {
  return (
    <g transform={put(place)}>
      <Shore seed={put(place)} />
      <Cypress x={-6} y={-9} size={1.2} />
      <Tree x={13} y={-4} size={1.2} />
      <Tree x={-22} y={4} />
      <Cypress x={28} y={6} size={0.9} />
      <Tree y={13} />
    </g>
  );
}

function Beacon(place: Place) {
  return (
    <g transform={put(place)} data-countryside="autumn">
      <Shore seed={put(place)} />
      <Smoke x={2} y={-40} size={1.4} />
      <Flame x={4} y={-22} size={1.2} />
      <Spire x={-4} height={28} />
      <Ruin x={22} y={8} />
      <Tree x={-22} y={9} size={0.9} />
    </g>
  );
}

function Reef(place: Place) {
  return (
    <g transform={put(place)}>
      <ellipse class="surf" cy="3" rx="24" ry="6" />
      <Crystals x={2} y={1} size={1.2} />
      <Rock x={-11} y={3} size={0.9} />
      <Rock x={13} y={4} size={0.6} />
    </g>
  );
}

function DrownedSpires(place: Place) {
  return (
    <g transform={put(place)}>
      <ellipse class="surf" cy="2" rx="28" ry="7" />
      <g transform="rotate(-12)">
        <Spire x={-9} height={24} size={1.1} />
      </g>
      <g transform="rotate(15)">
        <Spire x={14} height={10} size={0.9} />
      </g>
    </g>
  );
}

function Longship(place: Place) {
  return (
    <g transform={put(place)}>
      <path class="waves" d="M-38 9q12 4 24 1t26 0 26-2" />
      <path
        class="timber"
        d="M-1 0v-42h2V0zM-30-17q2 15 12 15h34q9-2 8-18l8-2 3 5-6 1Q32 8 12 8h-26q-18-2-16-25z"
      />
      <path class="marble" d="M-16-37h31q8 15 1 29h-31q6-14-1-29z" />
      <path class="magma" d="M-10-37h6q7 15 1 29h-6q6-14-1-29zM3-37h6q8 15 1 29H4q6-14-1-29z" />
      <path class="poppies" d="M-15 1h.1m9 0h.1m9 0h.1m9 0h.1" />
    </g>
  );
}
