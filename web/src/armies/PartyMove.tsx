import { useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { choicesOf, firstWish, groupOf, isEnough, type PartyAction } from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { listed } from "../ui/listed.ts";
import { Prospect } from "./Prospect.tsx";
import { inWords } from "./Squads.tsx";
import { Steppers } from "./Steppers.tsx";

/** An action with a party, in the move list. */
export function PartyMove({ title, action }: { title: string; action: PartyAction }) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const [wish, setWish] = useState(() => firstWish(action));
  const group = groupOf(action.party, wish);
  return (
    <details
      class="party-move"
      data-seat={table.state.seat}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {open && (
        <div>
          <Steppers party={action.party} wish={wish} onChange={setWish} />
          <div aria-live="polite">
            <Prospect action={action} wish={wish} />
          </div>
          <button
            type="button"
            class="button primary"
            disabled={!isEnough(action.party, group)}
            onClick={() => table.play({ ...action, party: null, choices: choicesOf(action, group) })}
          >
            {listed(t().table.confirm, ...inWords(group))}
          </button>
        </div>
      )}
    </details>
  );
}
