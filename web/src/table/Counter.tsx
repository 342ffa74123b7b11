import type { Stat } from "../api/types.ts";
import { Icon } from "../icons/Icon.tsx";
import { aboutStat, explains } from "../play/inspection.ts";

/** A number that explains itself. Its name shows where the stylesheet has room for it. */
export function Counter({ stat }: { stat: Stat }) {
  return (
    <button
      type="button"
      class="counter"
      data-tone={stat.tone}
      aria-label={`${stat.value ?? ""} ${stat.label}`}
      {...explains(aboutStat(stat))}
    >
      <Icon name={stat.icon} />
      {stat.value && <b>{stat.value}</b>} <small>{stat.label}</small>
    </button>
  );
}
