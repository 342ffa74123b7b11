import type { Card } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { glowOf } from "../play/gesture.ts";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";

/** A card that lies on the table, cut down to its name. */
export function Chip({ card: { id, face } }: { card: Card }) {
  const { gesture } = useTable();
  return (
    <button
      type="button"
      class="chip"
      data-card={id}
      data-kind={face?.kind}
      data-glow={glowOf(gesture.starts.value.get(id))}
      {...explains(face ? { face } : undefined, (byTouch) => gesture.pick([id], byTouch))}
    >
      {face && <Icon name={face.icon} />}
      {face?.title ?? t().table.hiddenCard}
    </button>
  );
}
