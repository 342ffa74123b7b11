import "../styles/packs/index.css";
import { useMemo } from "preact/hooks";
import { readServer } from "../api/owner.ts";
import { t } from "../i18n/language.ts";
import { w } from "../i18n/workshop.ts";
import { LOBBY } from "../route.ts";
import { DeadEnd, Interlude, Loading } from "../ui/Interlude.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { CallsContext, callsWith } from "./calls.ts";
import { PackList } from "./PackList.tsx";
import { PackPage } from "./PackPage.tsx";
import type { WorkshopRoute } from "./routes.ts";

export function Workshop({ route }: { route: WorkshopRoute }) {
  const { data: server, failure } = useFetched(readServer);
  const key = server?.ownerKey;
  const calls = useMemo(() => (key ? callsWith(key) : null), [key]);
  const back = (
    <a class="button" href={LOBBY}>
      {t().table.lobby}
    </a>
  );
  if (failure) return <DeadEnd failure={failure}>{back}</DeadEnd>;
  if (!server) return <Loading />;
  if (!calls) {
    return (
      <Interlude icon="round-table">
        <p>{w().ownerOnly}</p>
        {back}
      </Interlude>
    );
  }
  return (
    <CallsContext.Provider value={calls}>
      {route.pack ? <PackPage key={route.pack} id={route.pack} route={route} /> : <PackList route={route} />}
    </CallsContext.Provider>
  );
}
