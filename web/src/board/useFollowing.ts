/** What the camera of a growing board keeps in sight. */

import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../play/table.ts";
import type { Point } from "./geometry.ts";

/** More are the places where a piece could go, and are not looked for. */
const FEW_TARGETS = 4;

export function useFollowing(table: Table): void {
  const { grows } = table.layout.value;
  useLayoutEffect(() => {
    if (!grows) return;
    return table.roving.follow(
      () => table.boards.value[0]?.id,
      () => subjectsOf(table),
    );
  }, [table, grows]);
}

function subjectsOf(table: Table): Point[] {
  const { gesture, connection, pieces, fight, pointed, scene } = table;
  const cue = connection.playback.caption.value?.cue;
  const actor = (
    pieces.value.find(({ active }) => active) ?? pieces.value.find(({ seat }) => seat === table.state.seat)
  )?.id;
  const spots = (...ids: (string | undefined)[]) => ids.flatMap((id) => table.spot(id) ?? []);
  const targets = [...new Set(scene.actions.flatMap(({ picks: [first] = [] }) => spots(first)))];
  const candidates = [
    spots(pointed.value),
    spots(fight.value?.cell),
    cue?.kind === "reveal"
      ? spots(...(cue.path ?? []), actor)
      : spots(...(cue?.path ?? []), cue?.target, cue?.piece),
    gesture.considered.value ? spots(...(gesture.considered.value.path ?? []), gesture.picks.value[0]) : [],
    table.state.guide?.things.length && !cue ? [...spots(...table.state.guide.things), ...targets] : [],
    [...(targets.length <= FEW_TARGETS && !cue ? targets : []), ...spots(actor)],
  ];
  return candidates.find(({ length }) => length) ?? [];
}
