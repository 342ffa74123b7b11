import type { Ledger, Note } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { rememberedText } from "../remembered.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** The chores that are done, one a line. A phone may drop the page while its owner is busy with the box. */
const done = rememberedText("chores");

/** Enough for several combats. The oldest ticks are forgotten. */
const MOST_TICKS = 200;

const ticks = () => done.value.split("\n");

function toggle(key: string): void {
  const others = ticks().filter((each) => each !== key);
  done.value = (ticks().includes(key) ? others : [...others, key]).slice(-MOST_TICKS).join("\n");
}

/** What each side has to do with the real box. */
export function Ledgers({ ledgers }: { ledgers: Ledger[] }) {
  const table = useTable();
  const { state, connection } = table;
  const here = connection.seating.seatsHere(state);
  const ticked = ticks();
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
            {lists.map(({ title, chores }, list) => (
              <fieldset key={title}>
                <legend>{title}</legend>
                {chores.map((chore, index) => {
                  const key = [state.id, seat, list, index].join();
                  return chore.muted ? (
                    <p key={key} class="chore">
                      <Wording chore={chore} />
                    </p>
                  ) : (
                    <label key={key} class="chore">
                      <Wording chore={chore} />
                      <input type="checkbox" checked={ticked.includes(key)} onChange={() => toggle(key)} />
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
