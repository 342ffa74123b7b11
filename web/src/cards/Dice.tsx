import type { Die } from "../api/types.ts";
import { Icon } from "../icons/Icon.tsx";

export function Dice({ dice }: { dice?: Die[] }) {
  if (!dice?.length) return null;
  return (
    <div class="dice">
      {dice.map(({ id, label, tone, icon, name }) => (
        <span key={id} class="die" data-tone={tone}>
          {icon ? (
            <span role="img" aria-label={name}>
              {label}
              <Icon name={icon} />
            </span>
          ) : (
            <span>{label}</span>
          )}
        </span>
      ))}
    </div>
  );
}
