import { useState } from "preact/hooks";
import type { ShownDiagram, ShownSpot } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Tool } from "../../ui/Tool.tsx";
import { CELL, Spot } from "./Spot.tsx";

const FINGER_PX = 40;
const TURNED_CELL_PX = 48;
const LARGEST_CELL_PX = 60;
/** Turned, a flatter one would fill the screen with a single file of cells. */
const FEWEST_ROWS = 4;
const MARGINS_PX = 40;
const LONGEST_KEY = 14;

interface Props {
  diagram: ShownDiagram;
  /** The title above it, which its caption does not repeat. */
  under?: string;
  /** What a tap on a spot does, if anything. */
  actionOf?: (spot: ShownSpot) => (() => void) | undefined;
}

/** One that is tapped, and too wide for a finger, lies with its left edge down, as a table's board does. */
export function Diagram({ diagram: { label, shape, spots }, under, actionOf }: Props) {
  const [wantsTurned, setWantsTurned] = useState<boolean>();
  if (!spots.length) return null;
  const isLive = spots.some((spot) => actionOf?.(spot));
  const upright = frameOf(spots);
  const isCramped = isLive && upright.width * FINGER_PX > innerWidth - MARGINS_PX;
  const mayTurn = isCramped && upright.height < upright.width;
  const turned = mayTurn && (wantsTurned ?? upright.height > FEWEST_ROWS);
  const placed = turned ? spots.map((spot) => ({ ...spot, x: spot.y, y: -spot.x })) : spots;
  const { left, top, width, height } = frameOf(placed);
  return (
    <figure class="diagram">
      <figcaption>
        <span>{label !== under && label}</span>
        {mayTurn && <Tool glyph="rotate" label={t().table.rotate} onClick={() => setWantsTurned(!turned)} />}
      </figcaption>
      <svg
        viewBox={[left, top, width, height].map((length) => length * CELL).join(" ")}
        style={{ maxWidth: `${width * (turned ? TURNED_CELL_PX : LARGEST_CELL_PX)}px` }}
        role={isLive ? "group" : "img"}
        aria-label={label}
      >
        {placed.map((spot) => (
          <g
            key={spot.id}
            data-spot={spot.id}
            transform={`translate(${spot.x * CELL} ${spot.y * CELL})`}
            {...asButton(spot, actionOf?.(spot))}
          >
            {spot.label && <title>{spot.label}</title>}
            <Spot spot={spot} shape={shape} turned={turned} />
          </g>
        ))}
      </svg>
      <Key spots={spots} shape={shape} />
    </figure>
  );
}

function frameOf(spots: ShownSpot[]) {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 0.6, Math.min(...ys) - 0.6];
  return { left, top, width: Math.max(...xs) + 0.6 - left, height: Math.max(...ys) + 0.6 - top };
}

function asButton({ id, label, text, button }: ShownSpot, act?: () => void) {
  if (!act) return {};
  return {
    role: "button" as const,
    tabindex: 0,
    "aria-label": button?.label ?? (label || text || id),
    onClick: act,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      act();
    },
  };
}

/** A finger cannot hover, and paper has no tooltip. Cells that look alike but are named apart have no key. */
function Key({ spots, shape }: Pick<ShownDiagram, "spots" | "shape">) {
  const look = ({ kind, icon, text, seat }: ShownSpot) => [kind, icon, text, seat].join();
  const named = spots.filter(
    ({ id, label, text, icon }) => label && label !== id && (icon || !text || !label.includes(text)),
  );
  const told = named.filter(
    (spot, place) =>
      named.findIndex(({ label }) => label === spot.label) === place &&
      named.every((other) => other.label === spot.label || look(other) !== look(spot)),
  );
  if (!told.length || told.length > LONGEST_KEY) return null;
  return (
    <ul>
      {told.map((spot) => (
        <li key={spot.id}>
          <svg viewBox="-60 -60 120 120" aria-hidden="true">
            <Spot spot={spot} shape={shape} />
          </svg>
          {spot.label}
        </li>
      ))}
    </ul>
  );
}
