import { useTable } from "../play/table.ts";
import { arrow } from "./arrows.ts";
import { spotsOf } from "./geometry.ts";

/** Where rivals have marched since the reader's last move. They give way to a gesture. */
export function Trails() {
  const { news, layout, gesture, state } = useTable();
  if (state.seat === null || gesture.begun.value) return null;
  return (
    <g>
      {news.value.map(({ cue, seat }, index) => {
        const way = cue?.kind === "march" ? spotsOf(layout.value, cue.path) : [];
        if (way.length < 2) return null;
        const { shaft, head } = arrow(way, false);
        return (
          <g key={index} class="wake" data-seat={seat}>
            <path class="casing" d={shaft + head} />
            <path class="ink" d={shaft + head} />
          </g>
        );
      })}
    </g>
  );
}
