import { t } from "../i18n/language.ts";
import { hasParty, type PartyAction, wished } from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { isRoomy } from "../ui/screen.ts";
import { Prospect } from "./Prospect.tsx";
import { Steppers } from "./Steppers.tsx";

/** Counts out a group. A small screen previews its destination here, where that hides no cell. */
export function MusterPanel() {
  const { muster, gesture, state } = useTable();
  const [party, wish, lone, aimed] = [
    muster.party.value,
    muster.wish.value,
    muster.lone.value,
    gesture.preview.value,
  ];
  if (!party) return null;
  const words = t().party;
  const title = lone ? words.between(party.least, party.most) : words.title;
  return (
    <section class="muster" data-seat={state.seat} aria-label={lone ? words.count : words.title}>
      <h2 class={lone && "figures"}>{title}</h2>
      <Steppers party={party} wish={wish} onChange={(wish) => muster.choose(wish)} />
      <div class="prospect">
        {lone && <Prospect action={lone} wish={wish} />}
        {!lone && hasParty(aimed) && !isRoomy.value && <Destination action={aimed} />}
      </div>
    </section>
  );
}

export function Destination({ action }: { action: PartyAction }) {
  const { party, wish } = useTable().muster;
  return (
    <>
      <h2>{action.label}</h2>
      <Prospect action={action} wish={wish.value} asked={wished(party.value?.squads ?? [], wish.value)} />
    </>
  );
}
