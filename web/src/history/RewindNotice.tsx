import { past } from "../api/history.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Consent, nameOf } from "../takeback/Consent.tsx";
import { Losses } from "./Losses.tsx";

/** A request to go back, for which play waits. */
export function RewindNotice() {
  const { connection } = useTable();
  const { history, present } = connection;
  const live = present.value?.state;
  if (!live?.rewind) return null;
  const { id, asker, step, line, waiting_for } = live.rewind;
  const words = t().goBack;
  return (
    <div class="team-bar">
      <Consent
        label={words.request}
        headline={words.asks(nameOf(live, asker), step)}
        asker={asker}
        waitingFor={waiting_for}
        agree={(table, key) => past.agree(table, key, id)}
        decline={(table, key) => past.decline(table, key, id)}
        folded={history.isOpen.value}
        anyoneRefuses
      >
        <Losses step={step} from={line} />
        <button type="button" class="button" onClick={() => history.goTo(step)}>
          {words.look}
        </button>
      </Consent>
    </div>
  );
}
