import { useLayoutEffect, useRef } from "preact/hooks";
import type { Effect } from "../play/cues.ts";
import { useTable } from "../play/table.ts";
import { Army } from "./Army.tsx";
import { spotsOf } from "./geometry.ts";
import { move } from "./motion.ts";
import { translate } from "./paths.ts";

/** Squads on their way. They wait at its end for the scene in which they have arrived. */
export function Marches() {
  return (
    <g>
      {useTable().connection.playback.cues.marches.value.map((march, index) => (
        <Column key={index} march={march} />
      ))}
    </g>
  );
}

function Column({ march }: { march: Effect }) {
  const { cue, seat, duration } = march;
  const stops = spotsOf(useTable().layout.value, cue.path).map((spot) => ({ transform: translate(spot) }));
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    move(group.current, stops, { duration, easing: "ease-in-out" });
  }, [march]);
  return (
    <g ref={group} class="marching" data-seat={seat} style={stops.at(-1)}>
      <Army seat={seat} squads={cue.squads ?? []} />
    </g>
  );
}
