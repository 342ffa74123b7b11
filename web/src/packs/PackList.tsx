import { useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { GameInfo, PackSummary } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { w } from "../i18n/workshop.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { LOBBY } from "../route.ts";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { useTitle } from "../ui/useTitle.ts";
import { useCalls } from "./calls.ts";
import { FilePicker } from "./FilePicker.tsx";
import { NewScenarioDialog } from "./NewScenario.tsx";
import { OnAPhone } from "./OnAPhone.tsx";
import { DownloadTool, NewPackButton, PackTools, Standing } from "./PackTools.tsx";
import type { WorkshopRoute } from "./routes.ts";
import { UploadDialog } from "./Upload.tsx";

export function PackList({ route }: { route: WorkshopRoute }) {
  const calls = useCalls();
  const { data, failure, refresh } = useFetched(() => Promise.all([api.shelf(), calls.list()]));
  const [upload, setUpload] = useState<File>();
  const words = w().list;
  useTitle(words.title);
  if (failure) return <DeadEnd failure={failure} onRetry={refresh} />;
  if (!data) return <Loading />;
  const [{ games }, packs] = data;
  const packsOf = (game: GameInfo) => packs.filter((pack) => pack.game === game.id);
  const based = games.find(({ scenarios }) => scenarios.some(({ id }) => id === route.from));
  const base = based?.scenarios.find(({ id }) => id === route.from);
  const strays = packs.filter((pack) => !games.some(({ id }) => id === pack.game));
  return (
    <div class="lobby workshop">
      <header>
        <a class="tool" href={LOBBY} aria-label={t().table.lobby} title={t().table.lobby}>
          <Glyph name="home" />
        </a>
        <div>
          <h1>{words.title}</h1>
        </div>
        <LanguageSwitch />
      </header>
      <main>
        <section class="welcome">
          <p>{words.welcome}</p>
          <div class="button-row">
            <OnAPhone />
            <FilePicker
              accept=".xlsx,.zip,.csv"
              class="primary"
              label={w().upload.title}
              onPick={setUpload}
            />
          </div>
        </section>
        {games.map((game) => (
          <GamePacks key={game.id} game={game} packs={packsOf(game)} onChange={refresh} />
        ))}
        {strays.length > 0 && <Packs packs={strays} onChange={refresh} />}
      </main>
      {upload && (
        <UploadDialog
          file={upload}
          games={games}
          packs={packs}
          onClose={() => {
            setUpload(undefined);
            refresh();
          }}
        />
      )}
      {based && base && (
        <NewScenarioDialog
          game={based.id}
          base={{ id: base.id, label: base.name }}
          packs={packsOf(based).filter(({ name, fault }) => name && !fault)}
          onClose={() => calls.go({})}
        />
      )}
    </div>
  );
}

interface Props {
  packs: PackSummary[];
  onChange: () => void;
}

function GamePacks({ game, packs, onChange }: Props & { game: GameInfo }) {
  if (!packs.length) return null;
  return (
    <section class="saved game-packs" data-game={game.id} aria-label={game.name}>
      <header>
        <span class="game-mark">
          <Icon name={game.icon} />
        </span>
        <h2>{game.name}</h2>
        <NewPackButton game={game.id} />
      </header>
      <Packs packs={packs} onChange={onChange} />
    </section>
  );
}

function Packs({ packs, onChange }: Props) {
  const calls = useCalls();
  return (
    <ul>
      {packs.map((pack) => (
        <li key={pack.id} class="saved-game">
          <div>
            <h3>{pack.name || t().packs.builtIn}</h3>
            <Standing pack={pack} />
          </div>
          <div class="button-row">
            {pack.name && <PackTools pack={pack} onRenamed={onChange} onRemoved={onChange} />}
            {!pack.fault && (
              <>
                <DownloadTool pack={pack} />
                <a class="button" href={calls.href({ pack: pack.id })}>
                  {pack.name ? w().list.edit : w().list.browse}
                </a>
              </>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
