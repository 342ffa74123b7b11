/** What can be clicked, and what the click would do. */

import type { Action } from "../api/types.ts";
import { put } from "../art/place.ts";
import { Emblem } from "../icons/Icon.tsx";
import { glowOf } from "../play/gesture.ts";
import { hovered, pinned } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { seatShape } from "../ui/seats.tsx";
import { between, distance, hubsOf, type Point, type Spot, spotsOf } from "./geometry.ts";
import { Figure } from "./Pieces.tsx";
import { blob, EVERYWHERE, headingOf, line, outline, polygon, translate } from "./paths.ts";

/** Under the pieces. */
export function GroundMarks() {
  const table = useTable();
  const { gesture } = table;
  const layout = table.layout.value;
  const preview = gesture.preview.value;
  const shown = preview ?? commonAim(gesture.menu.value.length ? gesture.menu.value : table.actions.value);
  const inspected = (pinned.value ?? hovered.value)?.piece;
  const reach = preview || !inspected?.reach?.length ? [] : [inspected.cell, ...inspected.reach];
  const glows = new Map([...gesture.targets.value, ...gesture.siblings.value]);
  for (const id of gesture.picks.value) glows.set(id, gesture.starts.value.get(id) ?? []);
  const isOutOfReach = (actions: Action[]) =>
    actions.length && !actions.some((action) => table.muster.allows(action));
  const sheer = table.pieces.value.some(({ squads }) => squads);
  const contested = table.spot(table.fight.value?.cell ?? table.pointed.value);
  const things = [...table.pieces.value, ...table.trays.value];
  const hubs = hubsOf(layout);
  const works = table.features.value.flatMap(({ cells, face }) =>
    table.art.value.works?.[face.kind] ? cells : [],
  );
  // The rim of a hex passes under a hub.
  const rim = (spot: Spot, size: number) => ({
    d: polygon(spot, size),
    "clip-path": hubs.length && !spot.hub ? "url(#off-hubs)" : undefined,
  });
  return (
    <g>
      {hubs.length > 0 && (
        <clipPath id="off-hubs">
          <path clip-rule="evenodd" d={EVERYWHERE + hubs.map((hub) => polygon(hub)).join("")} />
        </clipPath>
      )}
      {contested && <path class="contested" {...rim(contested, 1.02)} />}
      {table.pieces.value.map(({ id, active, squads }) => {
        const spot = active && !squads && !table.connection.playback.caption.value && table.spot(id);
        return spot && <path key={id} class="spotlight" {...rim(spot, 1.04)} />;
      })}
      {Array.from(glows, ([id, actions]) => {
        const spot = table.spot(id);
        const occupied = !layout.grows && things.some((thing) => thing.id === id || thing.cell === id);
        // A wall must still look like one.
        const built = actions.some(({ cover }) => cover?.includes(id)) && works.includes(id);
        const aimed = id === gesture.aim.value || gesture.picks.value.includes(id);
        return (
          spot && (
            <g key={id} data-glow={isOutOfReach(actions) ? "idle" : glowOf(actions)}>
              <path
                class={classes("open-cell", { aimed, occupied, sheer, built })}
                {...rim(spot, occupied || spot.hub ? 1.04 : 0.88)}
              />
              {!occupied && !built && !aimed && !layout.grows && (
                <circle class="pip" cx={spot.x} cy={spot.y} r="9" />
              )}
            </g>
          )
        );
      })}
      {reach.length > 0 && (
        <path class="reach" data-seat={inspected?.seat} d={outline(spotsOf(layout, reach))} />
      )}
      <FocusCover />
      {shown && <Footprint action={shown} />}
    </g>
  );
}

/** Of the actions on offer, one that stands for all: they would hit the same cells. */
function commonAim([first, ...others]: Action[]): Action | undefined {
  return first?.cover && others.every(({ cover }) => String(cover) === String(first.cover))
    ? first
    : undefined;
}

/** The cells at which whatever is being resolved is aimed. */
export function FocusCover() {
  const { layout, scene, connection } = useTable();
  const spots = spotsOf(layout.value, scene.focus?.cover);
  if (!spots.length || connection.playback.caption.value) return null;
  const sight = ({ x, y }: Point) =>
    `M${x - 22} ${y}a22 22 0 1 0 44 0a22 22 0 1 0-44 0m-12 0h24m20 0h24m-34-34v24m0 20v24`;
  return (
    <g class="focus-cover">
      <path class="zone" d={outline(spots)} />
      <path class="rim" d={outline(spots)} />
      <path class="sight" d={spots.map(sight).join("")} />
    </g>
  );
}

function Footprint({ action }: { action: Action }) {
  const table = useTable();
  const [path, cover] = [spotsOf(table.layout.value, action.path), spotsOf(table.layout.value, action.cover)];
  if (table.gesture.stands(action))
    return <path class="range" d={cover.map((spot) => polygon(spot, 0.98)).join("")} />;
  return (
    <g data-tone={action.tone}>
      {cover.length > 0 && (
        <path class="cover" d={action.facing == null ? outline(cover) : blob(cover, "")} />
      )}
      {action.facing != null &&
        cover.map(({ x, y }) => <Emblem key={`${x} ${y}`} name={action.icon ?? ""} size={56} x={x} y={y} />)}
      {path.length > 1 && <path class="route" d={line(path)} />}
    </g>
  );
}

/** Over the pieces. */
export function PieceMarks() {
  const table = useTable();
  const { focus } = table.scene;
  const playing = table.connection.playback.caption.value;
  const acting = table.stands.value.find(({ piece }) => piece.active && !piece.squads);
  const active = table.layout.value.grows
    ? acting
    : table.spot(table.pieces.value.find(({ active, squads }) => active && !squads)?.id);
  const preview = table.gesture.preview.value;
  const [source, target] = [table.spot(focus?.source), table.spot(focus?.target)];
  return (
    <g>
      {active && !playing && <path class="pointer" d="M-14-63h28L0-41z" transform={put(active)} />}
      {preview &&
        (table.gesture.stands(preview) ? <Unconfirmed action={preview} /> : <Intent action={preview} />)}
      {table.gesture.advised.value?.picks?.map((id) => {
        const spot = table.spot(id);
        return spot && <path key={id} class="advised-cell" d={polygon(spot, 1.06)} />;
      })}
      {source && target && !playing && <Arrow from={source} to={target} />}
    </g>
  );
}

/** The ghost of whatever would arrive on a cell, and an arrow from there to whom it would harm. */
function Intent({ action: { picks = [], path = [], tone, facing, party } }: { action: Action }) {
  const table = useTable();
  if (party) return null;
  const first = picks[0] ?? "";
  const card = table.cards.value.get(first)?.face;
  const walker = table.pieces.value.find(({ id, cell }) => id === first && cell === path[0]);
  const actor =
    walker ?? table.pieces.value.find(({ cell, active }) => (path.length ? cell === path[0] : active));
  const landing = table.layout.value.spots.get(path.length > 1 ? (path.at(-1) ?? "") : (picks.at(-1) ?? ""));
  const face = card ?? (path.length > 1 ? actor?.face : undefined);
  const built = table.features.value.some(({ cells }) => cells.includes(first)) && actor && !card;
  const from = (built && !path.length ? undefined : landing) ?? table.spot(actor?.id);
  const victim = (table.piece(first) || built) && table.spot(first);
  return (
    <g>
      {landing && face && facing == null && (
        <g
          class="ghost"
          data-seat={table.state.seat}
          transform={put({ ...landing, size: table.layout.value.grows ? 0.55 : 1 })}
        >
          <path d={seatShape(table.state.seat)} />
          <Emblem name={face.icon} size={52} />
        </g>
      )}
      {tone === "bad" && from && victim && <Arrow from={from} to={victim} />}
    </g>
  );
}

/** A card as it would stand on its cell. */
function Unconfirmed({ action: { picks: [card = "", cell = ""] = [] } }: { action: Action }) {
  const table = useTable();
  const [face, spot, seat] = [table.cards.value.get(card)?.face, table.spot(cell), table.state.seat];
  if (!face || !spot) return null;
  return (
    <g class="unconfirmed" data-seat={seat} style={{ transform: translate(spot) }}>
      <Figure piece={{ id: card, cell, seat, face }} />
    </g>
  );
}

export function Arrow({ from, to }: { from: Point; to: Point }) {
  const length = distance(from, to);
  if (!length) return null;
  const angle = (headingOf(from, to) * 180) / Math.PI;
  const [tail, tip] = [between(from, to, 26 / length), length - 58];
  return (
    <path
      class="arrow"
      transform={`translate(${tail.x} ${tail.y}) rotate(${angle})`}
      d={`M0-2L${tip - 22}-4V-14L${tip} 0 ${tip - 22} 14V4L0 2z`}
    />
  );
}
