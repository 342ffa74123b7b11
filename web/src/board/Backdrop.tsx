import { useMemo } from "preact/hooks";
import type { Connection } from "../play/connection.ts";
import { Table, TableContext } from "../play/table.ts";
import { Skyline } from "../town/Panorama.tsx";
import { Edges } from "./Edges.tsx";
import { Features } from "./Features.tsx";
import { Grounds } from "./Grounds.tsx";
import { FocusCover, PieceMarks } from "./Highlights.tsx";
import { Landscape } from "./Landscape.tsx";
import { Pieces } from "./Pieces.tsx";
import { Tokens } from "./Tokens.tsx";
import { Trays } from "./Trays.tsx";
import { useFollowing } from "./useFollowing.ts";
import { useMeasure } from "./useMeasure.ts";

/** The boards as a mere picture: nothing to click, and no sign of what a seat could play. */
export function Backdrop({ connection }: { connection: Connection }) {
  const table = useMemo(() => new Table(connection), [connection]);
  const frame = useMeasure(table.camera);
  useFollowing(table);
  const town = table.scene.country?.towns[0];
  return (
    <TableContext.Provider value={table}>
      <div class="backdrop" ref={frame} data-game={table.scene.game}>
        {town ? (
          <Skyline town={town} />
        ) : (
          <svg viewBox={table.camera.viewBox} aria-hidden="true">
            <Landscape />
            <Grounds />
            <Features />
            <FocusCover />
            <Edges />
            <Trays />
            <Tokens />
            <Pieces />
            <PieceMarks />
          </svg>
        )}
      </div>
    </TableContext.Provider>
  );
}
