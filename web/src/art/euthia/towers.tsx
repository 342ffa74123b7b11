import { Hub } from "./hubs.tsx";
import { Clump, type Colour, Halo, SIGILS } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

export const tower = (colour: Colour) =>
  function Tower() {
    return (
      <Hub>
        <Halo y={-56} radius={29} />
        <path
          class="basalt"
          d="M-29 32l12-20 3-30-9-8-3-21 12 10h28l12-10-3 21-9 8 3 30 12 20q-29 10-58 0z"
        />
        <path class="dusk" d="M6-37h8l12-10-3 21-9 8 3 30 12 20-19 4z" />
        <path class="tint" d="M-7 36V22q7-13 14 0v14zM-4 2v-14l4-6 4 6V2zM-21-28h42l-5 5h-32z" />
        <path class="tint" d={stamp(SIGILS[colour], places([0, -58, 1.35]))} />
      </Hub>
    );
  };

export function RuinedTower() {
  return (
    <Hub>
      <path class="crag" d="M-27 28l10-18 2-42 9 7 3 12 9-4 3 11 7 3 1 13 10 18q-27 10-54 0z" />
      <path class="dusk" d="M6-17l3 11 7 3 1 13 10 18-19 4z" />
      <path class="soot" d="M-7 32V19q7-13 14 0v13z" />
      <Clump of="boulder" at={places([-31, 20, 1], [31, 14, 1.1], [22, 35, 0.8])} />
    </Hub>
  );
}
