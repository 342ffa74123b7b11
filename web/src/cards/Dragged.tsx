import { Squads } from "../armies/Squads.tsx";
import { Icon } from "../icons/Icon.tsx";
import { dragged } from "../play/dragging.ts";
import { wished } from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Card } from "./Card.tsx";

/** The card or the group under the pointer. Over a target it fades, to leave the preview in sight. */
export function Dragged() {
  const { gesture, cards, goods, muster, state } = useTable();
  if (!dragged.value) return null;
  const { x, y, id } = dragged.value;
  const party = muster.party.value;
  const face = cards.value.get(id)?.face;
  const carried = goods.value.has(id) && face;
  return (
    <div
      class={classes("dragged", { over: gesture.aim.value && !carried, carried })}
      data-kind={face?.kind}
      style={{ left: `${x}px`, top: `${y}px` }}
      data-seat={state.seat}
      aria-hidden="true"
    >
      {party ? (
        <Squads squads={wished(party.squads, muster.wish.value)} />
      ) : carried ? (
        <Icon name={carried.icon} />
      ) : (
        <Card face={face} />
      )}
    </div>
  );
}
