import type { Signal } from "@preact/signals";
import type { Ledger, Note } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** What each side has to do with the real box. `ticked` outlives the dialog, which may be closed half way. */
export function Ledgers({ ledgers, ticked }: { ledgers: Ledger[]; ticked: Signal<Record<string, boolean>> }) {
  const table = useTable();
  // The reader's own comes first: a phone shows one at a time.
  const isOwn = ({ seat }: Ledger) => Number(seat === table.state.seat);
  return (
    <div class="ledgers">
      {ledgers
        .toSorted((a, b) => isOwn(b) - isOwn(a))
        .map(({ seat, face, lists }) => (
          <section key={seat} class="ledger" data-seat={seat} aria-label={table.sideName(seat)}>
            <header>
              <SeatBadge seat={seat} />
              <h4>{shortName(table.sideName(seat))}</h4>
              {table.state.outcome?.winners.includes(seat) && <span class="tag">{t().result.winner}</span>}
              <small>{face.title}</small>
            </header>
            {lists.map(({ title, chores }) => (
              <fieldset key={title}>
                <legend>{title}</legend>
                {chores.map((chore, index) => {
                  const key = [seat, title, index].join();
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
