/** The enlarged tray, and the shape that follows the pointer over it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tray } from "../api/types.ts";
import { CELL, distance, type Point } from "../board/geometry.ts";
import { move } from "../board/motion.ts";
import { SLOP } from "../board/panZoom.ts";
import { at, outline, translate } from "../board/paths.ts";
import type { Laying } from "../play/laying.ts";
import { useTable } from "../play/table.ts";
import { notches } from "../play/wheel.ts";
import { classes } from "../ui/classes.ts";
import { extentOf, spotOf, squaresOf, tidied } from "./squares.ts";
import { TileArt } from "./TileArt.tsx";
import { TrayArt, viewBoxOf } from "./TrayArt.tsx";

/** The gap, in squares, between a finger and the shape that it drags. */
const LIFT = 0.6;
const SHAKE = [0, -7, 6, -3, 0].map((x) => ({ translate: `${x}px` }));

export function Mat({ tray }: { tray: Tray }) {
  const { state, bench, gesture } = useTable();
  const laying = bench.laying.value;
  const taught = state.guide && bench.job.value?.fitting.places[state.guide.gesture.at(-1) ?? ""];
  const mat = useRef<SVGSVGElement>(null);
  const press = useRef({ x: 0, y: 0, byTouch: false, dragging: false });

  const mouse = useRef<Point | null>(null);
  // The next shape comes to a mouse that has not moved.
  useLayoutEffect(() => void (mouse.current && laying?.moveTo(mouse.current)), [laying]);

  const squareAt = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(mat.current?.getScreenCTM()?.inverse());
    return { x: x / CELL, y: y / CELL };
  };
  const onPointerDown = (event: PointerEvent) => {
    press.current = {
      x: event.clientX,
      y: event.clientY,
      byTouch: event.pointerType !== "mouse",
      dragging: false,
    };
    laying?.moveTo(squareAt(event));
  };
  const onPointerMove = (event: PointerEvent) => {
    const { x, y } = squareAt(event);
    mouse.current = event.pointerType === "mouse" ? { x, y } : null;
    if (!laying || mouse.current) return laying?.moveTo({ x, y });
    press.current.dragging ||= distance(press.current, { x: event.clientX, y: event.clientY }) > SLOP;
    if (press.current.dragging) laying.moveTo({ x, y: y - LIFT - extentOf(laying.squares.value).height / 2 });
  };
  const onPointerLeave = () => {
    mouse.current = null;
  };
  const onClick = (event: MouseEvent) => {
    if (!laying) {
      const { x, y } = squareAt(event);
      const tile = tray.tiles?.find(
        ({ cells }) => (cells >>> (Math.floor(y) * tray.side + Math.floor(x))) & 1,
      );
      if (tile?.piece && gesture.pick([tile.piece], false)) bench.look(null);
    } else if (!press.current.byTouch && !bench.lay()) {
      move(mat.current, SHAKE, 220);
    }
  };
  const onContextMenu = (event: MouseEvent) => {
    event.preventDefault();
    if (!press.current.byTouch) laying?.turn(1);
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard by the whole page
    <svg
      ref={mat}
      class={classes("mat", { laying })}
      viewBox={viewBoxOf(tray)}
      role="img"
      aria-label={tray.face.title}
      onWheel={laying && notches((way) => laying.turn(way))}
      {...{ onPointerDown, onPointerMove, onPointerLeave, onContextMenu }}
      onClick={onClick}
    >
      <TrayArt
        tray={{ ...tray, tiles: tray.tiles?.filter((tile) => tile !== bench.lifted.value) }}
        coming={bench.landed.value}
      />
      {taught && <path class="taught" d={outline(squaresOf(taught, tray.side).map(spotOf))} />}
      {laying ? (
        <Held laying={laying} />
      ) : (
        tray.left?.value === 0 && <Stamp middle={(tray.side * CELL) / 2} />
      )}
    </svg>
  );
}

function Held({ laying }: { laying: Laying }) {
  const shape = useTable().bench.job.value?.fitting.shape;
  const [squares, { choice, faults }] = [laying.squares.value, laying.verdict.value];
  const { left, top } = extentOf(squares);
  if (!shape) return null;
  return (
    <>
      <g
        class={classes("held", { refused: !choice })}
        data-cells={laying.mask.value}
        style={{ transform: translate({ x: left * CELL, y: top * CELL }) }}
      >
        <TileArt squares={tidied(squares)} kind={shape.kind} icon="" />
      </g>
      {faults.map(spotOf).map((spot) => (
        <path key={at(spot)} class="fault" d={`M${at(spot)}m-26-26l52 52m0-52l-52 52`} />
      ))}
    </>
  );
}

/** Crowns a tray that has nothing left to cover. */
function Stamp({ middle }: { middle: number }) {
  return (
    <g transform={`translate(${middle} ${middle})`}>
      <g class="stamp">
        <circle class="rays" r="130" pathLength="24" />
        <circle r="78" />
        <path d="M-38 2l26 28 50-56" />
      </g>
    </g>
  );
}
