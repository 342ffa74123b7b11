import type { Card as CardData } from "../api/types.ts";
import { followPress } from "../play/dragging.ts";
import { glowOf } from "../play/gesture.ts";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { Card } from "./Card.tsx";

interface Props {
  card: CardData;
  /** The card in whose socket it lies, which takes the clicks that this one has no use for. */
  on?: string;
}

/** A card that can be picked if some action wants it, and inspected in any case. */
export function CardButton({ card: { id, face }, on }: Props) {
  const { gesture } = useTable();
  return (
    <button
      type="button"
      class="card-button"
      data-card={id}
      data-glow={glowOf(gesture.targets.value.get(id) ?? gesture.starts.value.get(id))}
      aria-pressed={gesture.picks.value.includes(id)}
      onPointerDownCapture={(event) => face && followPress(event, gesture, id)}
      {...explains(face ? { face } : undefined, (byTouch) => gesture.pick(on ? [id, on] : [id], byTouch))}
    >
      <Card face={face} />
    </button>
  );
}
