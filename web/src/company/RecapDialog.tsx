import { dateAndTime, t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Entry } from "../table/Log.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "./ChatPanel.tsx";

/** What has happened, and been said, since the seat last looked. */
export function RecapDialog() {
  const { visit, chat, route, history } = useTable().connection;
  const recap = visit.recap.value;
  if (!recap?.since) return null;
  // Anyone may be in front of a shared screen.
  const lines = recap.lines.filter((line) => !line.private || route.keys.length === 1);
  const said = chat.unread.value;
  const replay = () => {
    visit.dismiss();
    history.open({ revision: recap.revision });
  };
  const words = t().recap;
  return (
    <Dialog title={words.title} class="recap" onClose={() => visit.dismiss()}>
      <p class="help">
        {words.since(dateAndTime(recap.since))} {recap.earlier > 0 && words.earlier(recap.earlier)}
      </p>
      <div class="log">
        <ol aria-label={t().table.log}>
          {lines.map((line, index) => (
            <Entry key={index} line={line} />
          ))}
        </ol>
      </div>
      {said.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section tabIndex={0}>
          <h3>{t().chat.unread(said.length)}</h3>
          <ol>
            {said.map((line) => (
              <Message key={line.number} line={line} />
            ))}
          </ol>
        </section>
      )}
      <div class="button-row">
        <button type="button" class="button" onClick={replay}>
          {t().history.fromLastVisit}
        </button>
        <button type="button" class="button primary" autofocus onClick={() => visit.dismiss()}>
          {words.resume}
        </button>
      </div>
    </Dialog>
  );
}
