import { signal } from "@preact/signals";
import type { Ledger, Note } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** It outlives the dialog, which may be closed half way. */
const ticked = signal<Record<string, boolean>>({});

/** What each side has to do with the real box. */
export function Ledgers({ ledgers }: { ledgers: Ledger[] }) {
  const table = useTable();
  const { state, connection } = table;
  const here = connection.seating.seatsHere(state);
  // A phone shows one at a time, so those of the people at this screen come first.
  const isHere = ({ seat }: Ledger) => Number(here.includes(seat));
  return (
    <div class="ledgers">
      {ledgers
        .toSorted((a, b) => isHere(b) - isHere(a))
        .map(({ seat, face, lists }) => (
          <section key={seat} class="ledger" data-seat={seat} aria-label={table.sideName(seat)}>
            <header>
              <SeatBadge seat={seat} />
              <h4>{shortName(table.sideName(seat))}</h4>
              {state.outcome?.winners.includes(seat) && <span class="tag">{t().result.winner}</span>}
              <small>{face.title}</small>
            </header>
            {lists.map(({ title, chores }) => (
              <fieldset key={title}>
                <legend>{title}</legend>
                {chores.map((chore, index) => {
                  const key = [state.id, seat, title, index].join();
                  const toggle = () => {
                    ticked.value = { ...ticked.value, [key]: !ticked.value[key] };
                  };
                  return chore.muted ? (
                    <p key={key} class="chore">
                      <Wording chore={chore} />
                    </p>
                  ) : (
                    <label key={key} class="chore">
                      <Wording chore={chore} />
                      <input type="checkbox" checked={ticked.value[key]} onChange={toggle} />
                    </label>
                  );
                })}
              </fieldset>
            ))}
            {here.includes(seat) && seat !== state.seat && (
              <button type="button" class="button" onClick={() => connection.seating.takeSeat(state, seat)}>
                {t().result.showHand}
              </button>
            )}
          </section>
        ))}
    </div>
  );
}

function Wording({ chore: { icon = "", title, text } }: { chore: Note }) {
  return (
    <>
      <Icon name={icon} />
      <span>
        {title && <b>{title}</b>} {text}
      </span>
    </>
  );
}
