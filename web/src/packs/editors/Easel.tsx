/** A picture with its brushes, a word on the one in hand, and its tools. */

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Sign } from "../../api/types.ts";
import { w } from "../../i18n/workshop.ts";
import { Glyph, type GlyphName } from "../../icons/Glyph.tsx";
import { useSurroundings } from "../form/context.ts";
import type { Layer } from "./layers.ts";

export interface Brush extends Sign {
  layer: Layer;
  /** Tells it from the others of its label, if its picture does not. */
  variant?: string;
}

export const brushesOf = (layers: Layer[]): Brush[] =>
  layers.flatMap((layer) => {
    const { signs = [], brush } = layer.editor;
    return (brush ? [brush] : signs).map((sign) => ({ ...sign, layer }));
  });

export interface Hand {
  brushes: Brush[];
  brush: Brush;
  take: (brush: Brush) => void;
}

export function useHand(brushes: Brush[], first = 0): Hand {
  const [at, setAt] = useState(first);
  return {
    brushes,
    brush: (brushes[at] ?? brushes[0]) as Brush,
    take: (brush) => setAt(brushes.indexOf(brush)),
  };
}

interface Props {
  hand?: Hand;
  swatch?: (brush: Brush) => ComponentChildren;
  /** What a click and a drag do. */
  hint: string;
  tools?: ComponentChildren;
  /** The canvas. */
  children: ComponentChildren;
}

export function Easel({ hand, swatch, hint, tools, children }: Props) {
  if (useSurroundings().isLocked) return <div class="easel">{children}</div>;
  return (
    <div class="easel">
      {children}
      {hand && swatch && <Palette hand={hand} swatch={swatch} />}
      <div class="easel-notes">
        {hand?.brush.help && (
          <p class="brush-help">
            <b>{hand.brush.label}</b> {hand.brush.help}
          </p>
        )}
        <p class="help">{hint}</p>
        <p class="help pinch">{w().editor.pinch}</p>
        {tools && <div class="easel-tools">{tools}</div>}
        <p class="help keys">{w().editor.keys}</p>
      </div>
    </div>
  );
}

function Palette({ hand: { brushes, brush, take }, swatch }: Required<Pick<Props, "hand" | "swatch">>) {
  const group = useId();
  const heads = brushes.filter(({ label }, at) => label !== brushes[at - 1]?.label);
  const variants = brushes.filter(({ label, text, variant }) => label === brush.label && (text || variant));
  return (
    <div class="palette">
      <div role="radiogroup" aria-label={w().editor.brushes}>
        {heads.map((head) => (
          <label key={head.label} class="brush" title={head.label}>
            <input
              type="radio"
              name={group}
              checked={head.label === brush.label}
              onChange={() => take(head)}
            />
            {swatch(head.label === brush.label ? brush : head)}
            <span>{head.label}</span>
          </label>
        ))}
      </div>
      {variants.length > 1 && (
        <div class="variants" role="radiogroup" aria-label={brush.label}>
          {variants.map((each) => (
            <label key={each.sign} class="brush">
              <input
                type="radio"
                name={`${group}-variant`}
                checked={each === brush}
                onChange={() => take(each)}
              />
              {each.variant ?? each.text}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}

interface ToolProps {
  glyph: GlyphName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

/** Each press is undone by itself. */
export function EaselTool({ glyph, label, onClick, disabled }: ToolProps) {
  const { asOneStep } = useSurroundings();
  return (
    <button type="button" class="button" disabled={disabled} onClick={() => asOneStep({}, onClick)}>
      <Glyph name={glyph} />
      {label}
    </button>
  );
}
