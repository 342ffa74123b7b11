import type { Feature } from "../api/types.ts";
import { Emblem } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { spotsOf } from "./geometry.ts";
import { blob, randomFrom } from "./paths.ts";

export function Features() {
  return (
    <g>
      {useTable().features.value.map((feature) => (
        <Patch key={feature.id} feature={feature} />
      ))}
    </g>
  );
}

/** An uneven patch of ground, with the feature's picture strewn once on each cell. */
function Patch({ feature: { id, cells, face } }: { feature: Feature }) {
  const spots = spotsOf(useTable().layout.value, cells);
  const shape = blob(spots, id);
  const random = randomFrom(id);
  return (
    <g class="feature" data-kind={face.kind}>
      <path class="bank" d={shape} />
      <path class="bed" d={shape} />
      <path d={shape} fill="url(#sheen)" />
      {spots.map(({ x, y }) => {
        const [size, tilt, mirror] = [54 + random() * 14, random() * 24 - 12, random() < 0.5 ? 1 : -1];
        return (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) rotate(${tilt}) scale(${mirror} 1)`}>
            <g class="shadow">
              <Emblem name={face.icon} size={size} y={3} />
            </g>
            <Emblem name={face.icon} size={size} />
          </g>
        );
      })}
    </g>
  );
}
