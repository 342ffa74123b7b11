import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Box, Point } from "../../board/geometry.ts";
import { t } from "../../i18n/language.ts";
import { classes } from "../../ui/classes.ts";
import { Tool } from "../../ui/Tool.tsx";
import { type Handlers, useStrokes } from "./strokes.ts";
import { usePinch } from "./usePinch.ts";

/** Somewhere to paint. */
export interface Target {
  id: string;
  /** Its name and what is there. */
  label: string;
  outline: string;
  isFaulty?: boolean;
  /** Nothing is drawn there, so it shows itself. */
  isBare?: boolean;
}

interface Props extends Handlers {
  box: Box;
  targets: Target[];
  /** The picture. */
  children: ComponentChildren;
}

export function Canvas({ box, targets, children, ...handlers }: Props) {
  const { isStroking, listeners, placed } = useStrokes(
    handlers,
    targets.map(({ id }) => id),
  );
  // A picture that grows must not slide from under the hand.
  const frame = useRef({ box, targets });
  if (!isStroking) frame.current = { box, targets };
  const { width, height } = frame.current.box;
  const { view, fit, listeners: fingers } = usePinch(frame.current.box);
  const viewBox = `${view.x} ${view.y} ${view.width} ${view.height}`;
  return (
    <div class="canvas" style={{ "--ratio": width / height }} {...fingers}>
      <svg viewBox={viewBox} aria-hidden="true">
        {children}
        {targets.map(
          ({ id, outline, isFaulty }) => isFaulty && <path key={id} class="at-fault" d={outline} />,
        )}
      </svg>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: its places are named, and so is the fieldset round it */}
      <svg class="targets" viewBox={viewBox} {...listeners}>
        {frame.current.targets.map(({ id, label, outline, isBare, isFaulty }) => (
          <path
            key={id}
            class={classes("target", { vacant: isBare, faulty: isFaulty })}
            d={outline}
            {...placed(id, label)}
          />
        ))}
      </svg>
      {fit && <Tool glyph="fit" label={t().table.fit} onClick={fit} />}
    </div>
  );
}

/** A number or a letter, pinned on a picture. */
export function Pin({ x, y, text, kind = "" }: Point & { text: string | number; kind?: string }) {
  return (
    <g class={classes("pin", { tinted: kind })} data-kind={kind} transform={`translate(${x} ${y})`}>
      <circle r="21" />
      <text>{text}</text>
    </g>
  );
}
