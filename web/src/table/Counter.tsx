import type { Face, Stat } from "../api/types.ts";
import { Icon } from "../icons/Icon.tsx";
import { aboutStat, explains } from "../play/inspection.ts";

/** A number that explains itself, or shows the card that it is `about`. Its name shows where the stylesheet has room for it. */
export function Counter({ stat, about }: { stat: Stat; about?: Face | null }) {
  return (
    <button
      type="button"
      class="counter"
      data-tone={stat.tone}
      aria-label={`${stat.value ?? ""} ${stat.label}`}
      {...explains(about ? { face: about } : aboutStat(stat))}
    >
      <Icon name={stat.icon} />
      {stat.value && <b>{stat.value}</b>} <small>{stat.label}</small>
    </button>
  );
}
