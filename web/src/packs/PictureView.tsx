/** A row as it will look in play, drawn by the table's own components. */

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Board, Exhibit, Picture, Tray } from "../api/types.ts";
import { artOf } from "../art/art.ts";
import { put } from "../art/place.ts";
import { standsOf } from "../board/crowd.ts";
import { Edges } from "../board/Edges.tsx";
import { Features } from "../board/Features.tsx";
import { Grounds } from "../board/Grounds.tsx";
import { grown, layOut, spotsOf } from "../board/geometry.ts";
import { Landscape } from "../board/Landscape.tsx";
import { Figure } from "../board/Pieces.tsx";
import { polygon } from "../board/paths.ts";
import { Tokens } from "../board/Tokens.tsx";
import { onCell } from "../board/Trays.tsx";
import { type View, ViewContext } from "../board/view.ts";
import { Card } from "../cards/Card.tsx";
import { w } from "../i18n/workshop.ts";
import { Icon, isPhoto } from "../icons/Icon.tsx";
import { TrayArt, viewBoxOf } from "../trays/TrayArt.tsx";

const MARGIN = 16;

export function PictureView({ picture: { face, board, tray }, game }: { picture: Picture; game: string }) {
  if (!board && !tray) return <Card face={face} />;
  return (
    <span class="plate-of" data-kind={face.kind}>
      <b>
        {isPhoto(face.icon) && <Icon name={face.icon} />} {face.title}
      </b>
      {board ? <BoardPicture board={board} game={game} /> : tray && <TrayPicture tray={tray} game={game} />}
      {face.subtitle && <small>{face.subtitle}</small>}
    </span>
  );
}

function viewOf(game: string, boards: Board[]): View {
  const pieces = boards.flatMap(({ pieces = [] }) => pieces);
  return {
    art: signal(artOf(game)),
    layout: signal(layOut(boards, false)),
    boards: signal(boards),
    bareBoards: signal(boards),
    features: signal(boards.flatMap(({ features = [] }) => features)),
    edges: signal(boards.flatMap(({ edges = [] }) => edges)),
    pieces: signal(pieces),
    piece: (id) => pieces.find((piece) => piece.id === id),
    onScreen: (facing) => facing,
  };
}

interface Props {
  board: Board;
  game: string;
  /** Without the wilds and the roads, which are costly to paint. */
  isBare?: boolean;
}

/** Inside an `svg`. An editor makes its board anew far more often than it changes it. */
export const BoardArt = (props: Props) => useMemo(() => <Layers {...props} />, [JSON.stringify(props)]);

function Layers({ board, game, isBare }: Props) {
  const view = viewOf(game, [board]);
  const [layout, { trays = [], pieces = [] }] = [view.layout.value, board];
  const trayCells = trays.map(({ cell }) => cell);
  return (
    <ViewContext.Provider value={view}>
      {isBare ? (
        board.cells.map(({ id, terrain }) => (
          <g key={id} class="terrain" data-terrain={terrain}>
            <path
              class="soil"
              d={spotsOf(layout, [id])
                .map((spot) => polygon(spot))
                .join("")}
            />
          </g>
        ))
      ) : (
        <Landscape />
      )}
      <Grounds />
      <Features />
      <Edges />
      {trays.map((tray) => (
        <g key={tray.id} transform={`${put(layout.spots.get(tray.cell) ?? {})} ${onCell(tray)}`}>
          <TrayArt tray={tray} />
        </g>
      ))}
      <Tokens />
      {standsOf(pieces, trayCells, [], layout).map(({ piece, ...place }) => (
        <g
          key={piece.id}
          class="piece"
          data-seat={piece.seat}
          data-kind={piece.face.kind}
          transform={put(place)}
        >
          <Figure piece={piece} />
        </g>
      ))}
    </ViewContext.Provider>
  );
}

function BoardPicture({ board, game }: Props) {
  const { x, y, width, height } = grown(layOut([board], false).box, MARGIN);
  return (
    <svg class="board-picture" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      <BoardArt board={board} game={game} />
    </svg>
  );
}

/** Inside an `svg`. */
export function TrayAlone({ tray, game }: { tray: Tray; game: string }) {
  return (
    <ViewContext.Provider value={useMemo(() => viewOf(game, []), [])}>
      <TrayArt tray={tray} />
    </ViewContext.Provider>
  );
}

function TrayPicture({ tray, game }: { tray: Tray; game: string }) {
  return (
    <svg class="tray-picture" viewBox={viewBoxOf(tray)} aria-hidden="true">
      <TrayAlone tray={tray} game={game} />
    </svg>
  );
}

export function Marks({
  exhibit: { source, difference },
  isFaulty,
}: {
  exhibit: Exhibit;
  isFaulty: boolean;
}) {
  const words = w().marks;
  return (
    <span class="row-marks">
      <span class={`tag ${source}`}>{words[source]}</span>
      {difference && <span class="tag differs">{words[difference]}</span>}
      {isFaulty && <span class="tag faulty">{words.faulty}</span>}
    </span>
  );
}
