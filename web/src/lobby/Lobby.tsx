import { api } from "../api/http.ts";
import { JoinedSittings, LastSitting, SavedSittings } from "../companion/lobby/SavedSittings.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { workshopFragment } from "../packs/routes.ts";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { Doors, door } from "./Doors.tsx";
import { SavedGames } from "./SavedGames.tsx";
import { Shelf } from "./Shelf.tsx";

export function Lobby() {
  const { data, failure, refresh } = useFetched(() => Promise.all([api.server(), api.shelf()]));
  if (failure) {
    return (
      <DeadEnd failure={failure}>
        <button type="button" class="button" onClick={refresh}>
          {t().retry}
        </button>
      </DeadEnd>
    );
  }
  if (!data) return <Loading />;
  const [server, shelf] = data;
  const words = t().lobby;
  return (
    <div class="lobby">
      <header>
        <Icon name="round-table" />
        <div>
          <h1>Tablée</h1>
          <p>{words.tagline}</p>
        </div>
        {server.owner_key && (
          <a class="button to-workshop" href={workshopFragment({})} title={t().packs.workshop}>
            <Glyph name="cards" />
            <span>{t().packs.workshop}</span>
          </a>
        )}
        <LanguageSwitch />
        <Doors />
      </header>
      <main>
        {door.value === "box" && <LastSitting />}
        <Shelf {...shelf} isOwner={Boolean(server.owner_key)} />
        <Saved ownerKey={server.owner_key} />
      </main>
      <footer>
        Tablée {server.version}. {words.credits} {words.icons}{" "}
        <a href="https://game-icons.net/about.html#authors">game-icons.net</a>,{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. {words.fonts}
      </footer>
    </div>
  );
}

function Saved({ ownerKey }: { ownerKey?: string | null }) {
  if (door.value === "box") return ownerKey ? <SavedSittings ownerKey={ownerKey} /> : <JoinedSittings />;
  return ownerKey ? <SavedGames ownerKey={ownerKey} /> : <p class="help">{t().saved.elsewhere}</p>;
}
