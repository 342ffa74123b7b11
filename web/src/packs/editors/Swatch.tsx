import type { ComponentChildren } from "preact";
import type { Board } from "../../api/types.ts";
import { useSurroundings } from "../form/context.ts";
import { BoardArt } from "../PictureView.tsx";
import { boxRound } from "./boards.ts";

/** A scrap of board, as a brush shows it. */
export function Swatch({ board, children }: { board: Board; children?: ComponentChildren }) {
  const { x, y, width, height } = boxRound(board.cells, 0, board.shape);
  return (
    <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      <BoardArt board={board} game={useSurroundings().game} isBare />
      {children}
    </svg>
  );
}
