import type { Edge } from "../api/types.ts";
import { Emblem } from "../icons/Icon.tsx";
import { between, type Layout, spotsOf } from "./geometry.ts";
import { at, headingOf } from "./paths.ts";
import { useView } from "./view.ts";

/** The middle of an edge, and its slope in degrees, from -90 to 90. */
export function placeOf({ cells }: Edge, layout: Layout) {
  const [a, b] = spotsOf(layout, cells);
  if (!a || !b) return undefined;
  const angle = ((Math.round((headingOf(a, b) * 180) / Math.PI) + 360) % 180) - 90;
  return { angle, transform: `translate(${at(between(a, b))}) rotate(${angle})` };
}

/** What lies between cells. Mere lines go under the rest. */
export function Edges() {
  const { edges, art, layout } = useView();
  return (
    <g>
      {edges.value
        .toSorted((a, b) => Number(Boolean(a.face)) - Number(Boolean(b.face)))
        .map((edge) => {
          const [place, Drawing] = [placeOf(edge, layout.value), art.value.edges?.[edge.kind] ?? Border];
          return (
            place && (
              <g key={edge.kind + edge.cells} data-edge={edge.kind} transform={place.transform}>
                <Drawing edge={edge} angle={place.angle} />
              </g>
            )
          );
        })}
    </g>
  );
}

function Border({ edge: { face }, angle }: { edge: Edge; angle: number }) {
  return (
    <g class={face ? "border solid" : "border"}>
      <path d="M-28 0H28" />
      {face && (
        <g transform={`rotate(${-angle})`}>
          <Emblem name={face.icon} size={20} />
        </g>
      )}
    </g>
  );
}
