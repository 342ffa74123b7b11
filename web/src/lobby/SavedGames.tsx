import { api } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { useFetched } from "../ui/useFetched.ts";
import { SavedGame } from "./SavedGame.tsx";
import { SavedList } from "./SavedList.tsx";

export function SavedGames({ ownerKey }: { ownerKey: string }) {
  const { data: tables, failure, refresh } = useFetched(() => api.tables(ownerKey));
  return (
    <SavedList
      words={t().saved}
      isEmpty={tables?.length === 0}
      failure={failure}
      onImport={(file) => api.import(ownerKey, file).then(refresh)}
    >
      {tables?.map((table) => (
        <SavedGame key={table.id} table={table} ownerKey={ownerKey} onChange={refresh} />
      ))}
    </SavedList>
  );
}
