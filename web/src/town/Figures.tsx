import type { Stat } from "../api/types.ts";
import { Icon } from "../icons/Icon.tsx";
import { listed } from "../ui/listed.ts";

/** Numbers with their pictures, in a row. */
export function Figures({ stats, class: kind = "" }: { stats?: Stat[]; class?: string }) {
  if (!stats?.length) return null;
  return (
    <span class={`sums ${kind}`}>
      {stats.map(({ icon, label, value, tone }) => (
        <span role="img" aria-label={listed(label, value)} data-icon={icon} data-tone={tone}>
          <Icon name={icon} />
          {value}
        </span>
      ))}
    </span>
  );
}
