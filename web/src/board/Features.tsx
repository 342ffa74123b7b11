import type { Feature } from "../api/types.ts";
import { put } from "../art/place.ts";
import { Emblem } from "../icons/Icon.tsx";
import { around, type Point, sizeOn, spotsOf } from "./geometry.ts";
import { Plates } from "./Pieces.tsx";
import { at, blob, randomFrom } from "./paths.ts";
import { useView } from "./view.ts";

export function Features() {
  const { features, pieces, art, layout } = useView();
  const camps = spotsOf(
    layout.value,
    pieces.value.flatMap(({ cell, squads }) => (squads?.length ? cell : [])),
  );
  return (
    <g>
      {features.value
        .filter(({ token }) => !token)
        .map((feature) => {
          const Drawing = art.value.features?.[feature.face.kind];
          const Whole = art.value.works?.[feature.face.kind] ?? Patch;
          if (!Drawing) return <Whole key={feature.id} feature={feature} />;
          return spotsOf(layout.value, feature.cells).map((spot) => (
            <g key={feature.id + at(spot)} class="landmark" transform={put({ ...spot, size: sizeOn(spot) })}>
              <g class={camps.includes(spot) ? "behind-army" : undefined}>
                <Drawing face={feature.face} />
                <Plates stats={feature.face.stats} />
              </g>
            </g>
          ));
        })}
    </g>
  );
}

/** An uneven patch of ground, with the feature's picture strewn once on each cell. */
function Patch({ feature: { id, cells, face } }: { feature: Feature }) {
  const spots = spotsOf(useView().layout.value, cells);
  const shape = blob(spots, id);
  const random = randomFrom(id);
  const pebble = (spot: Point) => {
    const { x, y } = around(spot, 30 + random() * 8, random() * 2 * Math.PI);
    return `M${x} ${y}h${random() * 4}`;
  };
  return (
    <g class="feature" data-kind={face.kind}>
      <path class="bank" d={shape} />
      <path class="bed" d={shape} />
      <path class="roughness" d={shape} fill="url(#grain)" />
      <path
        class="pebbles"
        d={spots
          .flatMap((spot) => [spot, spot, spot])
          .map(pebble)
          .join("")}
      />
      {spots.map(({ x, y }) => {
        const [size, tilt, mirror] = [64 + random() * 14, random() * 24 - 12, random() < 0.5 ? 1 : -1];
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
