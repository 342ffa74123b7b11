import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../play/table.ts";
import type { Point } from "./geometry.ts";
import { motionOf, move } from "./motion.ts";
import { translate } from "./paths.ts";

interface Props {
  id: string;
  home: Point;
  class: string;
  children: ComponentChildren;
}

/** A piece or a tray at its place, which acts out the cues that name it. */
export function Moving({ id, home, children, ...attributes }: Props) {
  const table = useTable();
  const group = useRef<SVGGElement>(null);
  const effect = table.connection.playback.cues.effects.value.findLast(({ cue }) => cue.piece === id);

  const left = useRef(home);

  useLayoutEffect(() => {
    if (!effect) return;
    const cue = { ...effect.cue, path: table.wayOf(id, effect.cue.path) };
    const keyframes = motionOf(cue, left.current, home, (id) => table.spot(id));
    if (!keyframes) return;
    const duration = cue.kind === "float" ? effect.duration / 4 : effect.duration;
    // Steps come one by one, and must join into a walk.
    const step = cue.kind === "move" && table.layout.value.grows;
    const animation = move(group.current, keyframes, {
      duration,
      easing: step ? "linear" : "ease-in-out",
    });
    return () => step || animation?.cancel();
  }, [effect]);

  useLayoutEffect(() => {
    left.current = home;
  });

  return (
    <g ref={group} style={{ transform: translate(home) }} {...attributes}>
      {children}
    </g>
  );
}
