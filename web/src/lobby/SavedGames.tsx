import { useRef } from "preact/hooks";
import { api } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { announce, attempt, FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { SavedGame } from "./SavedGame.tsx";

export function SavedGames({ ownerKey }: { ownerKey: string }) {
  const { data: tables, failure, refresh } = useFetched(() => api.tables(ownerKey));
  const picker = useRef<HTMLInputElement>(null);
  const words = t().saved;

  const importFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && (await attempt(() => api.import(ownerKey, file)))) {
      announce(words.imported);
      refresh();
    }
    // Otherwise picking the same file again would do nothing.
    input.value = "";
  };

  return (
    <section class="saved" aria-label={words.title}>
      <header>
        <h2>{words.title}</h2>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Glyph name="upload" />
          {words.import}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json"
          hidden
          onChange={(event) => importFile(event.currentTarget)}
        />
      </header>
      {failure && <FailureText failure={failure} />}
      {tables?.length === 0 && <p class="help">{words.none}</p>}
      <ul>
        {tables?.map((table) => (
          <SavedGame key={table.id} table={table} ownerKey={ownerKey} onChange={refresh} />
        ))}
      </ul>
    </section>
  );
}
