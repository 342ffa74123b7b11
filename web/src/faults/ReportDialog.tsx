import { useState } from "preact/hooks";
import { reports } from "../api/history.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { download } from "../lobby/SavedTools.tsx";
import { useTable } from "../play/table.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { attempt } from "../ui/Toast.tsx";

const MOST_LETTERS = 2000;

/** Takes the player's words, and gives a file that holds only what their seat may know. */
export function ReportDialog({ onClose }: { onClose: () => void }) {
  const { connection } = useTable();
  const [made, setMade] = useState<{ id: string; file: Blob } | "sending" | null>(null);
  const save = (id: string, file: Blob) => download(file, `tablee-report-${id}.json`);
  const send = async (words: string) => {
    const { route, voice = "", failedMove } = connection;
    setMade("sending");
    const done = await attempt(async () => {
      const file = await reports.send(route.table, voice, { words, move: failedMove.value });
      const { id } = JSON.parse(await file.text()).report;
      save(id, file);
      setMade({ id, file });
    });
    if (!done) setMade(null);
  };
  const words = t().report;
  return (
    <Dialog title={words.title} class="report" onClose={onClose}>
      {made && made !== "sending" ? (
        <>
          <p role="status">{words.done(made.id)}</p>
          <div class="button-row">
            <button type="button" class="button" onClick={() => save(made.id, made.file)}>
              <Glyph name="download" />
              {words.again}
            </button>
            <button type="button" class="button primary" onClick={onClose}>
              {words.resume}
            </button>
          </div>
        </>
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void send(String(new FormData(event.currentTarget).get("words")));
          }}
        >
          <label class="field">
            <span>{words.question}</span>
            <textarea name="words" rows={4} maxLength={MOST_LETTERS} autofocus />
          </label>
          <p class="help">{words.help}</p>
          <div class="button-row">
            <button type="button" class="button" onClick={onClose}>
              {t().cancel}
            </button>
            <button type="submit" class="button primary" disabled={made === "sending"}>
              <Glyph name="download" />
              {words.send}
            </button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
