import { Squads } from "../armies/Squads.tsx";
import { dragged } from "../play/dragging.ts";
import { wished } from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Card } from "./Card.tsx";

/** The card or the group under the pointer. Over a target it fades, to leave the preview in sight. */
export function Dragged() {
  const { gesture, cards, muster, state } = useTable();
  if (!dragged.value) return null;
  const { x, y, id } = dragged.value;
  const party = muster.party.value;
  return (
    <div
      class={classes("dragged", { over: gesture.aim.value })}
      style={{ left: `${x}px`, top: `${y}px` }}
      data-seat={state.seat}
      aria-hidden="true"
    >
      {party ? (
        <Squads squads={wished(party.squads, muster.wish.value)} />
      ) : (
        <Card face={cards.value.get(id)?.face} />
      )}
    </div>
  );
}
