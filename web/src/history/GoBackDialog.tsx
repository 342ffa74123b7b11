import { past } from "../api/history.ts";
import type { TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { shortName } from "../ui/seats.tsx";
import { Losses } from "./Losses.tsx";

export const mayGoBack = ({ seat, seats, rewind, team, rematch, outcome, guide }: TableState) =>
  seat !== null &&
  !seats[seat]?.bot &&
  !(guide || rewind || team?.request || rematch || outcome?.ending === "resignation");

/** Says what going back would cost, and who must agree, before anyone is asked. */
export function GoBackDialog() {
  const { connection } = useTable();
  const { history, present } = connection;
  const [proposal, live] = [history.proposal.value, present.value?.state];
  if (!proposal || live?.seat == null) return null;
  const { step, log } = proposal;
  const { seat, seats, revision } = live;
  const others = seats
    .filter(({ bot }, number) => !bot && number !== seat)
    .map(({ name }) => shortName(name));
  const close = () => {
    history.proposal.value = null;
  };
  const look = () => {
    close();
    history.goTo(step);
  };
  const ask = () => {
    close();
    history.close();
    connection.sendAs(seat, (table, key) => past.ask(table, key, { step, revision }));
  };
  const words = t().goBack;
  return (
    <Dialog title={words.title(step)} class="go-back" onClose={close}>
      <Losses step={step} from={log.start + log.lines.length} />
      <p>{others.length ? words.needs(others) : words.alone}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={close}>
          {t().cancel}
        </button>
        {!history.isOpen.value && (
          <button type="button" class="button" onClick={look}>
            {words.look}
          </button>
        )}
        <button type="button" class="button primary" onClick={ask}>
          {others.length ? words.ask : words.confirm}
        </button>
      </div>
    </Dialog>
  );
}
