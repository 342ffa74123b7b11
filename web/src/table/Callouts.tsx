/** Notes that float beside the action: what a click would do, or else what is being resolved. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Focus } from "../api/types.ts";
import { Destination } from "../armies/MusterPanel.tsx";
import { boxOf, CELL, centreOf } from "../board/geometry.ts";
import { placeNote, type Sight } from "../board/placement.ts";
import { Dice } from "../cards/Dice.tsx";
import { Forecasts } from "../cards/Forecasts.tsx";
import { Plan } from "../cards/Plan.tsx";
import { Notes, Stats } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { hasParty } from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { isRoomy } from "../ui/screen.ts";
import { Chip } from "./Chip.tsx";

/** So many targets are few enough for a note to keep clear of them all. */
const FEW = 16;

export function Callouts() {
  const table = useTable();
  const { gesture, bench, scene, cards, connection } = table;
  const preview = gesture.preview.value;
  const held = cards.value.get(gesture.picks.value[0] ?? "")?.face;
  if (gesture.menu.value.length || connection.playback.caption.value) return null;
  if ((bench.tray.value && !preview) || table.duel.value || table.shop.value) return null;
  if (hasParty(preview)) {
    return isRoomy.value ? (
      <Callout kind="preview" near={[preview.picks, preview.path].flat()}>
        <Destination action={preview} />
      </Callout>
    ) : null;
  }
  if (preview?.forecasts?.length || preview?.shapes?.length) {
    const stands = gesture.stands(preview);
    return (
      <Callout kind="preview" near={[preview.picks, preview.cover, preview.path?.slice(-3)].flat()}>
        {/* A label's north is not the top of a screen that has turned the board. */}
        <h2>{stands && table.layout.value.turned ? held?.title : preview.label}</h2>
        {stands && !table.traysReached(preview) && <p class="idle-aim">{t().table.nothingInReach}</p>}
        <Plan shapes={table.lying(preview.shapes)} />
        <Forecasts forecasts={preview.forecasts} />
      </Callout>
    );
  }
  if (held?.notes?.length) {
    return (
      <Callout kind="held" near={[]}>
        <h2>{held.title}</h2>
        <Notes notes={held.notes} />
      </Callout>
    );
  }
  const { focus } = scene;
  // A bare name over the player's own piece would only hide the board.
  const bare =
    table.piece(focus?.source)?.active && table.state.decision && !focus?.target && !focus?.stats?.length;
  return focus && !held && !bare ? <Resolving focus={focus} /> : null;
}

function Resolving({ focus }: { focus: Focus }) {
  const table = useTable();
  const targets = [...table.gesture.targets.value.keys()];
  const [first = []] = table.gesture.targets.value.values();
  const toLay = first.flatMap(({ fitting }) =>
    fitting ? Array(fitting.count ?? 1).fill(fitting.shape) : [],
  );
  return (
    <Callout
      kind="focus"
      near={[focus.source, focus.target, focus.cover, targets.length > FEW ? [] : targets].flat()}
    >
      <div class="focus-head">
        <div>
          <h2>{focus.title}</h2>
          <Stats stats={focus.stats} />
        </div>
        <Dice dice={focus.dice} />
      </div>
      <Plan shapes={table.lying(toLay)} />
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
  near: (string | undefined)[];
  children: ComponentChildren;
}

function Callout({ kind, near, children }: Props) {
  const table = useTable();
  const { camera, gesture } = table;
  const element = useRef<HTMLDivElement>(null);
  const stage = camera.size.value;
  const sightsOf = (ids: (string | undefined)[], radius: number, weight: number): Sight[] =>
    ids
      .flatMap((id) => table.spot(id) ?? [])
      .map(({ x, y }) => boxOf([-radius, radius].map((by) => camera.toScreen({ x: x + by, y: y + by }))))
      .map((box) => ({ ...box, weight }));
  const subjects = sightsOf(near, CELL * 0.75, 12);
  const sights = [
    ...subjects,
    ...sightsOf(
      [...table.pieces.value, ...table.trays.value].map(({ id }) => id),
      CELL / 2,
      6,
    ),
    ...sightsOf([gesture.aim.value, ...(gesture.preview.value?.cover ?? [])], CELL / 2, 12),
    // Once a gesture has begun, what is left to pick must be seen.
    ...(gesture.picks.value.length
      ? sightsOf([...gesture.targets.value.keys()], CELL / 2, gesture.targets.value.size > FEW ? 1 : 6)
      : []),
  ];

  useLayoutEffect(() => {
    const callout = element.current as HTMLDivElement;
    const byDesk = isRoomy.value ? { x: 0, y: stage.height / 2 } : { x: stage.width / 2, y: stage.height };
    const aside = table.hasDesk.value ? byDesk : { x: stage.width / 2, y: 0 };
    const subject = subjects.length ? centreOf(boxOf(subjects.map(centreOf))) : aside;
    const place = () => {
      const { x, y } = placeNote(
        { width: callout.offsetWidth, height: callout.offsetHeight },
        stage,
        subject,
        sights,
      );
      callout.style.translate = `${x}px ${y}px`;
    };
    place();
    // Odds that were fetched make it grow.
    const observer = new ResizeObserver(place);
    observer.observe(callout);
    return () => observer.disconnect();
  });

  return (
    <div ref={element} class={`callout callout-${kind}`}>
      {children}
    </div>
  );
}
