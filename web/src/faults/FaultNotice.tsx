import { useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { TableState } from "../api/types.ts";
import { mayGoBack } from "../history/GoBackDialog.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { nameOf } from "../takeback/Consent.tsx";
import { ReportDialog } from "./ReportDialog.tsx";

/** Says how the game's own code has failed, and offers the ways on. */
export function FaultNotice() {
  const { state, connection } = useTable();
  const [reporting, setReporting] = useState(false);
  const { history, voice } = connection;
  const account = connection.failedMove.value ? moveFailed(state) : accountOf(state);
  if (!account || state.rewind) return null;
  const words = t().faults;
  const retry = (key: string) => () => connection.commit(() => api.releaseBots(state.id, key));
  return (
    <section class="fault-notice" aria-label={words.title}>
      <p role="alert">
        <Glyph name="warning" />
        {account}
      </p>
      <div class="button-row">
        {voice && state.fault?.kind === "bot" && (
          <button type="button" class="button" onClick={retry(voice)}>
            {t().retry}
          </button>
        )}
        {mayGoBack(state) && (state.step > 0 || state.fault?.kind === "position") && (
          <button type="button" class="button" onClick={() => history.propose()}>
            {t().goBack.open}
          </button>
        )}
        {voice && (
          <button type="button" class="button" onClick={() => setReporting(true)}>
            {t().report.title}
          </button>
        )}
      </div>
      {reporting && <ReportDialog onClose={() => setReporting(false)} />}
    </section>
  );
}

const moveFailed = ({ decision }: TableState) =>
  decision?.choices.length === 1 ? t().faults.onlyMove : t().faults.move;

function accountOf(state: TableState): string | undefined {
  const [{ fault, step }, words] = [state, t().faults];
  if (fault?.kind === "bot") return words.bot(nameOf(state, fault.seat ?? 0));
  if (fault?.kind === "position") return words.position(fault.step ?? 0, step);
  return fault ? words.scene : undefined;
}
