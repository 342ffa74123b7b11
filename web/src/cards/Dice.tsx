import type { Die } from "../api/types.ts";

export function Dice({ dice }: { dice?: Die[] }) {
  if (!dice?.length) return null;
  return (
    <div class="dice">
      {dice.map(({ id, label, tone }) => (
        <span key={id} class="die" data-tone={tone}>
          <span>{label}</span>
        </span>
      ))}
    </div>
  );
}
