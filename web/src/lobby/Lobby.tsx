import { api } from "../api/http.ts";
import { readServer } from "../api/owner.ts";
import { JoinedSittings, LastSitting, SavedSittings } from "../companion/lobby/SavedSittings.tsx";
import { Reports } from "../faults/Reports.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { workshopFragment } from "../packs/routes.ts";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { Doors, door } from "./Doors.tsx";
import { Games } from "./GameMark.tsx";
import { HeldGames } from "./HeldGames.tsx";
import { Ownership } from "./Ownership.tsx";
import { SavedGames } from "./SavedGames.tsx";
import { Shelf } from "./Shelf.tsx";
import { lastTable, WayBack } from "./WayBack.tsx";

export function Lobby() {
  const { data, failure, refresh } = useFetched(() => Promise.all([readServer(), api.shelf(), lastTable()]));
  if (failure) return <DeadEnd failure={failure} onRetry={refresh} />;
  if (!data) return <Loading />;
  const [server, shelf, last] = data;
  const words = t().lobby;
  return (
    <div class="lobby">
      <header>
        <Icon name="round-table" />
        <div>
          <h1>Tablée</h1>
          <p>{words.tagline}</p>
        </div>
        {server.ownerKey && (
          <a class="button to-workshop" href={workshopFragment({})} title={t().packs.workshop}>
            <Glyph name="hammer" />
            <span>{t().packs.workshop}</span>
          </a>
        )}
        <LanguageSwitch />
        <Doors />
      </header>
      <main>
        {door.value === "box" ? <LastSitting /> : last && <WayBack {...last} />}
        <Games.Provider value={shelf.games}>
          <Shelf {...shelf} isOwner={Boolean(server.ownerKey)} />
          <Saved ownerKey={server.ownerKey} onChange={refresh} />
        </Games.Provider>
        {server.ownerKey && door.value !== "box" && <Reports ownerKey={server.ownerKey} />}
        <Ownership server={server} onChange={refresh} />
      </main>
      <footer>
        Tablée {server.version}. {words.credits} {words.icons}{" "}
        <a href="https://game-icons.net/about.html#authors">game-icons.net</a>,{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. {words.fonts}
      </footer>
    </div>
  );
}

function Saved({ ownerKey, onChange }: { ownerKey?: string; onChange: () => void }) {
  if (door.value === "box") return ownerKey ? <SavedSittings ownerKey={ownerKey} /> : <JoinedSittings />;
  return ownerKey ? (
    <SavedGames ownerKey={ownerKey} onChange={onChange} />
  ) : (
    <HeldGames onChange={onChange} />
  );
}
