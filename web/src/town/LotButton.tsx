import type { ComponentChildren } from "preact";
import type { Lot } from "../api/types.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { glowOf } from "../play/gesture.ts";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Figures } from "./Figures.tsx";
import { Rising } from "./Rising.tsx";

interface Props {
  lot: Lot;
  class: string;
  /** Its picture. */
  children: ComponentChildren;
}

/** A thing of a town over a plate that says whether it is had, what it costs and what stands in the way. */
export function LotButton({ lot, class: kind, children }: Props) {
  const { gesture } = useTable();
  const { id, face, owned, caption, price, hindrance, lacking, marks, rank, drawing } = lot;
  return (
    <button
      type="button"
      class={classes(`lot ${kind}`, { owned, hindered: hindrance })}
      data-card={id}
      data-rank={rank}
      data-drawing={drawing}
      data-glow={glowOf(gesture.starts.value.get(id))}
      aria-pressed={gesture.picks.value.includes(id)}
      {...explains({ face, remark: hindrance ?? undefined }, (byTouch) => gesture.pick([id], byTouch))}
    >
      {children}
      <span class="lot-plate">
        <b class="lot-name">{face.title}</b>
        {caption && (
          <span class="lot-caption">
            {owned && <Glyph name="check" />} {caption}
          </span>
        )}
        <Figures stats={price} class="price" />
        {hindrance && (
          <span class="hindrance">
            {!lacking?.length && <Glyph name="lock" />} {hindrance.title} <Figures stats={lacking} />
          </span>
        )}
      </span>
      <Figures stats={marks} class="lot-marks" />
      <Rising from={[id]} />
    </button>
  );
}
