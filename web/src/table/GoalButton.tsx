import type { Face } from "../api/types.ts";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { classes } from "../ui/classes.ts";

/** In a `crowded` bar, a phone shows only its picture. */
export function GoalButton({ face, crowded }: { face: Face; crowded: boolean }) {
  return (
    <button
      type="button"
      class={classes("counter goal-button", { crowded })}
      aria-label={face.title}
      {...explains({ face })}
    >
      <Icon name={face.icon} />
      <b>{face.title}</b>
    </button>
  );
}
