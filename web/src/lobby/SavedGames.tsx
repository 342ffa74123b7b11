import { api } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { SavedGame } from "./SavedGame.tsx";
import { SavedList } from "./SavedList.tsx";
import { usePages } from "./usePages.tsx";

export function SavedGames({ ownerKey, onChange }: { ownerKey: string; onChange: () => void }) {
  const {
    rows: tables,
    failure,
    refresh,
    pager,
  } = usePages((start, count) => api.tables(ownerKey, start, count));
  const changed = () => {
    refresh();
    onChange();
  };
  return (
    <SavedList
      words={t().saved}
      isEmpty={tables?.length === 0}
      failure={failure}
      pager={pager}
      onImport={(file) => api.import(ownerKey, file).then(refresh)}
    >
      {tables?.map((table) => (
        <SavedGame key={table.id} table={table} ownerKey={ownerKey} onChange={changed} />
      ))}
    </SavedList>
  );
}
