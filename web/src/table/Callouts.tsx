/** Notes that float beside the action: what a click would do, or else what is being resolved. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Focus } from "../api/types.ts";
import { beside } from "../board/beside.ts";
import { boxOf, CELL } from "../board/geometry.ts";
import { Dice } from "../cards/Dice.tsx";
import { Forecasts } from "../cards/Forecasts.tsx";
import { Notes, Stats } from "../cards/Sheet.tsx";
import { useTable } from "../play/table.ts";
import { Chip } from "./Chip.tsx";

export function Callouts() {
  const { gesture, scene, cards, connection } = useTable();
  const preview = gesture.preview.value;
  const held = cards.value.get(gesture.picks.value[0] ?? "")?.face;
  if (gesture.menu.value.length || connection.playback.caption.value) return null;
  if (preview?.forecasts?.length) {
    return (
      <Callout kind="preview" near={[...(preview.picks ?? []), ...(preview.cover ?? [])]}>
        <h2>{preview.label}</h2>
        <Forecasts forecasts={preview.forecasts} />
      </Callout>
    );
  }
  if (held?.notes?.length) {
    return (
      <Callout kind="held" near={[...gesture.targets.value.keys()]}>
        <h2>{held.title}</h2>
        <Notes notes={held.notes} />
      </Callout>
    );
  }
  return scene.focus && !held ? <Resolving focus={scene.focus} /> : null;
}

function Resolving({ focus }: { focus: Focus }) {
  const { gesture } = useTable();
  return (
    <Callout kind="focus" near={[focus.source ?? "", focus.target ?? "", ...gesture.targets.value.keys()]}>
      <div class="focus-head">
        <div>
          <h2>{focus.title}</h2>
          <Stats stats={focus.stats} />
        </div>
        <Dice dice={focus.dice} />
      </div>
      <Forecasts forecasts={focus.forecasts} />
      <div class="chips">
        {focus.cards?.map((card) => (
          <Chip key={card.id} card={card} />
        ))}
      </div>
    </Callout>
  );
}

interface Props {
  kind: string;
  /** Pieces and cells to stay close to, and to leave in sight. */
  near: string[];
  children: ComponentChildren;
}

function Callout({ kind, near, children }: Props) {
  const table = useTable();
  const { camera } = table;
  const element = useRef<HTMLDivElement>(null);
  const stage = camera.size.value;
  // A preview leaves the neighbouring cells clear too: the next click may be there.
  const margin = CELL * (kind === "preview" ? 1.5 : 0.65);
  const corners = near
    .flatMap((id) => table.spot(id) ?? [])
    .flatMap(({ x, y }) => [-margin, margin].map((by) => camera.toScreen({ x: x + by, y: y + by })));

  useLayoutEffect(() => {
    const callout = element.current as HTMLDivElement;
    const busy = boxOf(corners.length ? corners : [{ x: stage.width / 2, y: 0 }]);
    const { x, y } = beside(busy, { width: callout.offsetWidth, height: callout.offsetHeight }, stage);
    callout.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });

  return (
    <div ref={element} class={`callout callout-${kind}`}>
      {children}
    </div>
  );
}
