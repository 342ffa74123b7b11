import { dragged } from "../play/dragging.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Card } from "./Card.tsx";

/** The card under the pointer. Over a target it shrinks, to leave the preview in sight. */
export function Dragged() {
  const { gesture } = useTable();
  if (!dragged.value) return null;
  const { x, y, face } = dragged.value;
  return (
    <div
      class={classes("dragged", { over: gesture.aim.value })}
      style={{ left: `${x}px`, top: `${y}px` }}
      aria-hidden="true"
    >
      <Card face={face} />
    </div>
  );
}
