import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { isCarrying } from "../play/dragging.ts";
import { cancelLongPress } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { notches } from "../play/wheel.ts";
import { classes } from "../ui/classes.ts";
import { listed } from "../ui/listed.ts";
import { Tool } from "../ui/Tool.tsx";
import { BoardEffects } from "./BoardEffects.tsx";
import { BoardTabs } from "./BoardTabs.tsx";
import { EdgeNames, PointedName, pointedCell } from "./CellNames.tsx";
import { Edges } from "./Edges.tsx";
import { Fates } from "./Fates.tsx";
import { Features } from "./Features.tsx";
import { Grounds } from "./Grounds.tsx";
import { GroundMarks, PieceMarks } from "./Highlights.tsx";
import { HitLayer } from "./HitLayer.tsx";
import { Landscape } from "./Landscape.tsx";
import { Marches } from "./Marches.tsx";
import { Pieces } from "./Pieces.tsx";
import { panZoom, pointOf } from "./panZoom.ts";
import { Tokens } from "./Tokens.tsx";
import { Trails } from "./Trails.tsx";
import { Trays } from "./Trays.tsx";
import { useGutter } from "./useAvoid.ts";
import { useFollowing } from "./useFollowing.ts";
import { useMeasure } from "./useMeasure.ts";

const ZOOM_STEP = 1.4;

/** The boards, as large as the screen allows, under whatever floats over them. */
export function Stage({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const { camera, gesture, layout } = table;
  const stage = useMeasure(camera);
  const buttons = useGutter(camera);
  useFollowing(table);
  const handlers = useMemo(() => panZoom(camera, cancelLongPress, isCarrying), [camera]);

  const resume = () => {
    table.pointed.value = undefined;
    table.turnTo(table.scene.boards[0]?.id ?? "");
    table.roving.resume();
  };

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    if (gesture.preview.value?.facing != null && !event.ctrlKey) notches((way) => gesture.turn(way))(event);
    else camera.zoomBy(2 ** (-event.deltaY / 400), pointOf(event));
  };

  return (
    <div class="stage" ref={stage}>
      <div
        class={classes("world", { grows: layout.value.grows })}
        role="application"
        aria-label={t().table.boardKeys}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows and Enter
        tabIndex={0}
        onWheel={onWheel}
        {...handlers}
      >
        {/* Layers, so that the landscape is not painted again whenever a piece moves. */}
        <svg class="still" viewBox={camera.viewBox} aria-hidden="true">
          <Landscape />
        </svg>
        <svg class="still" viewBox={camera.viewBox} aria-hidden="true">
          <Grounds />
          <EdgeNames />
          <Features />
        </svg>
        <svg class="lively" viewBox={camera.viewBox} role="img" aria-label={t().table.board}>
          <GroundMarks />
          <Edges />
          <Trays />
          <Tokens />
          <Trails />
          <Pieces />
          <Marches />
          <PieceMarks />
          <Fates />
          <PointedName />
          <BoardEffects />
          <HitLayer />
        </svg>
        <Aimed />
      </div>
      <div class="zoom" ref={buttons}>
        <Tool glyph="plus" label={t().table.zoomIn} onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <Tool glyph="minus" label={t().table.zoomOut} onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <Tool glyph="fit" label={t().table.fit} onClick={() => camera.fit()} />
        {layout.value.grows && <Tool glyph="aim" label={t().map.follow} onClick={resume} />}
      </div>
      <BoardTabs />
      {children}
    </div>
  );
}

/** While the keyboard is on the board: how to use it, then what Enter would play. */
function Aimed() {
  const table = useTable();
  const [label, place] = [table.gesture.preview.value?.label, pointedCell(table)?.name ?? ""];
  const help = table.bench.laying.value ? t().table.tileKeys : t().table.boardKeys;
  return (
    <p class="key-aim" aria-live="polite">
      {label ? listed(label, label.includes(place) ? "" : place) : help}
    </p>
  );
}
