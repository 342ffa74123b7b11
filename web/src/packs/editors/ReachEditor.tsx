/** The squares that an attack hits, round the attacker, as cards draw them. */

import { CELL } from "../../board/geometry.ts";
import { polygon } from "../../board/paths.ts";
import { w } from "../../i18n/workshop.ts";
import { spotOf } from "../../trays/squares.ts";
import { listed } from "../../ui/listed.ts";
import { Canvas } from "./Canvas.tsx";
import { Easel, EaselTool } from "./Easel.tsx";
import { blockAt } from "./grids.ts";
import { type EditorProps, pairOf, pairsIn, toggled } from "./layers.ts";

export function ReachEditor({ base, change }: EditorProps) {
  const [{ size = 0 }, words] = [base.editor, w().editor];
  const [hits, side] = [pairsIn(base.value).map(String), 2 * size + 1];
  const squares = blockAt([-size, -size], side);
  const set = (ids: string[]) => change({ [base.key]: ids.map(pairOf) });
  const boxes = (ids: string[]) => ids.map((id) => polygon(spotOf(pairOf(id)), 0.88)).join("");
  const targets = squares.map((square) => ({
    id: String(square),
    label: listed(words.offset(...square), hits.includes(String(square)) && words.hit),
    outline: polygon(spotOf(square)),
  }));
  return (
    <Easel
      hint={words.hints.reach}
      tools={<EaselTool glyph="erase" label={words.clear} onClick={() => set([])} />}
    >
      <Canvas
        box={{ x: -size * CELL, y: -size * CELL, width: side * CELL, height: side * CELL }}
        targets={targets}
        onStroke={({ trail }) => set(toggled(hits, trail))}
        onErase={(id) => set(hits.filter((each) => each !== id))}
      >
        <g class="reach-plan">
          <path class="around" d={boxes(squares.map(String))} />
          <path class="hits" d={boxes(hits)} />
          <path d="M50 16L84 84H16z" />
        </g>
      </Canvas>
    </Easel>
  );
}
