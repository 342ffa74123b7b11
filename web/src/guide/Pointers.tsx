/** Frames what a beat speaks of, and marks the next click. They follow the camera, and let clicks through. */

import { useEffect, useState } from "preact/hooks";
import type { Guide } from "../api/types.ts";
import { useTable } from "../play/table.ts";
import { nextClick, subjectsOf } from "./places.ts";

interface Frame {
  kind: "subject" | "click";
  inset: string;
}

export function Pointers({ guide }: { guide: Guide }) {
  const { connection, gesture, bench } = useTable();
  const [frames, setFrames] = useState<Frame[]>([]);
  const still = connection.settled.value;
  const busy = gesture.begun.value || Boolean(bench.tray.value);

  useEffect(() => {
    if (!still) return setFrames([]);
    let [drawn, frame] = ["", 0];
    const look = () => {
      const click = guide.task ? nextClick() : undefined;
      const subjects = busy ? [] : subjectsOf(guide).filter((each) => !click || !each.includes(click));
      const found = subjects.map((each) => frameRound(each, "subject"));
      if (click) found.push(frameRound([click], "click"));
      if (drawn !== JSON.stringify(found)) setFrames(found);
      drawn = JSON.stringify(found);
      frame = requestAnimationFrame(look);
    };
    // A row of cards may have scrolled past them.
    for (const element of [
      ...subjectsOf(guide).map(([first]) => first),
      guide.task ? nextClick() : undefined,
    ])
      if (element instanceof HTMLElement) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    look();
    return () => cancelAnimationFrame(frame);
  }, [guide.beat, String(guide.gesture), still, busy]);

  return (
    <div class="pointers" aria-hidden="true">
      {frames.map(({ kind, inset }, index) => (
        <div key={kind + index} class={`pointer-${kind}`} style={{ inset }} />
      ))}
    </div>
  );
}

function frameRound(elements: Element[], kind: Frame["kind"]): Frame {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const sides = (side: "left" | "top" | "right" | "bottom") => boxes.map((box) => Math.round(box[side]));
  const [left, top] = [Math.max(2, Math.min(...sides("left"))), Math.min(...sides("top"))];
  const right = Math.min(innerWidth - 2, Math.max(...sides("right")));
  const bottom = Math.min(innerHeight - 2, Math.max(...sides("bottom")));
  return { kind, inset: `${top}px ${innerWidth - right}px ${innerHeight - bottom}px ${left}px` };
}
