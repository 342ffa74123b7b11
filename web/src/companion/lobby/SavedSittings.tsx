import { sittings } from "../../api/sittings.ts";
import { dateAndTime, t } from "../../i18n/language.ts";
import { GameMark } from "../../lobby/GameMark.tsx";
import { SavedList } from "../../lobby/SavedList.tsx";
import { Company, SavedTools } from "../../lobby/SavedTools.tsx";
import { usePages } from "../../lobby/usePages.tsx";
import { WayBack } from "../../lobby/WayBack.tsx";
import { listed } from "../../ui/listed.ts";
import { attempt } from "../../ui/Toast.tsx";
import { Tool } from "../../ui/Tool.tsx";
import { forget, joined, type Outline } from "../joined.ts";
import { sitDown, sittingFragment } from "../routes.ts";

const calls = {
  ...sittings,
  async delete(id: string, key: string) {
    const answer = await sittings.delete(id, key);
    forget(id);
    return answer;
  },
};

/** All the server's sittings, on the machine that runs it. */
export function SavedSittings({ ownerKey }: { ownerKey: string }) {
  const {
    rows: data,
    failure,
    refresh,
    pager,
  } = usePages((start, count) => sittings.list(ownerKey, start, count));
  return (
    <SavedList
      words={t().companion.saved}
      isEmpty={data?.length === 0}
      failure={failure}
      pager={pager}
      onImport={(file) => sittings.import(ownerKey, file).then(refresh)}
    >
      {data?.map((sitting) => (
        <li key={sitting.id} class="saved-game">
          <Summary sitting={sitting.unreadable ? { ...sitting, progress: t().saved.unreadable } : sitting} />
          <SavedTools
            saved={sitting}
            calls={calls}
            ownerKey={ownerKey}
            ending="tablee-box.json"
            onChange={refresh}
          >
            <button
              type="button"
              class="button"
              disabled={sitting.unreadable}
              onClick={() => attempt(async () => sitDown(await sittings.keys(sitting.id, ownerKey)))}
            >
              {t().saved.resume}
            </button>
          </SavedTools>
        </li>
      ))}
    </SavedList>
  );
}

/** Those that this phone has joined. */
export function JoinedSittings() {
  const all = joined();
  const words = t().companion.saved;
  return (
    <SavedList words={{ ...words, none: words.noneJoined }} isEmpty={!all.length}>
      {all.map((sitting) => (
        <li key={sitting.id} class="saved-game">
          <Summary sitting={sitting} />
          <div class="button-row">
            <Tool glyph="close" label={words.forget} onClick={() => forget(sitting.id)} />
            <a class="button" href={sittingFragment(sitting.route)}>
              {t().saved.resume}
            </a>
          </div>
        </li>
      ))}
    </SavedList>
  );
}

export function LastSitting() {
  const [last] = joined();
  return last ? (
    <WayBack name={last.name} progress={last.progress} href={sittingFragment(last.route)} />
  ) : null;
}

function Summary({
  sitting: { game, name, names, scenario_name, pack, progress, updated_at },
}: {
  sitting: Outline;
}) {
  return (
    <>
      <GameMark game={game} />
      <div>
        <h3>{name}</h3>
        <p>{progress}</p>
        <Company names={names} />
        <p class="help">
          {listed(
            name.includes(scenario_name) ? "" : scenario_name,
            pack && t().packs.named(pack),
            dateAndTime(updated_at),
          )}
        </p>
      </div>
    </>
  );
}
