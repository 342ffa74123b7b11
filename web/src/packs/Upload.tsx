import { useEffect, useState } from "preact/hooks";
import { Failure } from "../api/http.ts";
import type { GameInfo, PackReport, PackSummary } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { w } from "../i18n/workshop.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/Select.tsx";
import { isOver, MOST_PACK_MIB, useCalls } from "./calls.ts";
import { FilePicker } from "./FilePicker.tsx";
import { Installed, Working } from "./Install.tsx";
import { Differences, PACK_NAME_LENGTH } from "./PackTools.tsx";
import { Problems, Refusal, useRequest } from "./Problems.tsx";

interface Props {
  file: File;
  games: GameInfo[];
  packs: PackSummary[];
  onClose: () => void;
}

/** Checks a file, then installs it under the name that its owner gives. */
export function UploadDialog({ file: first, games, packs, onClose }: Props) {
  const [calls, { run, busy, failure }] = [useCalls(), useRequest()];
  const [file, setFile] = useState(first);
  const [game, setGame] = useState("");
  const [checked, setChecked] = useState<PackReport>();
  const [installed, setInstalled] = useState<PackReport>();
  const [name, setName] = useState("");
  const words = w().upload;

  useEffect(() => {
    setChecked(undefined);
    void run(async () => {
      const message = words.tooLarge(MOST_PACK_MIB);
      if (isOver(file, MOST_PACK_MIB)) throw new Failure("bad_pack", message, undefined, [{ message }]);
      const report = await calls.check(file, game);
      setName(report.pack.name);
      setChecked(report);
    });
  }, [file, game]);

  const namesake = packs.find((pack) => pack.name && pack.name.toLowerCase() === name.trim().toLowerCase());
  const install = (event: Event) => {
    event.preventDefault();
    const game = checked?.pack.game ?? "";
    void run(async () => setInstalled(await calls.import(file, game, name, Boolean(namesake))));
  };

  return (
    <Dialog title={words.title} class="wide" onClose={onClose}>
      <p class="help">{file.name}</p>
      {installed ? (
        <Installed report={installed} />
      ) : busy ? (
        <Working>{checked ? w().install.working : words.checking}</Working>
      ) : checked ? (
        <form onSubmit={install}>
          <p role="status">
            <b class="good">{words.sound(games.find(({ id }) => id === checked.pack.game)?.name ?? "")}</b>{" "}
            <Differences pack={checked.pack} />
          </p>
          {checked.notes.length > 0 && <Problems problems={checked.notes} />}
          <label class="field">
            <span>{w().pack.name}</span>
            <input
              value={name}
              maxLength={PACK_NAME_LENGTH}
              required
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          {namesake && <p class="warning">{words.replaces(namesake.name)}</p>}
          <Refusal failure={failure} />
          <div class="button-row">
            <button type="button" class="button" onClick={onClose}>
              {t().cancel}
            </button>
            <button type="submit" class="button primary">
              {namesake ? words.replace : words.install}
            </button>
          </div>
        </form>
      ) : (
        failure && (
          <>
            <p>{words.refused}</p>
            <Refusal failure={failure} />
            <div class="fields ends">
              <Select
                label={words.game}
                values={[
                  { id: "", label: words.anyGame },
                  ...games.map(({ id, name }) => ({ id, label: name })),
                ]}
                value={game}
                onChange={setGame}
              />
              <FilePicker accept=".xlsx,.zip,.csv" class="primary" label={words.again} onPick={setFile} />
            </div>
          </>
        )
      )}
    </Dialog>
  );
}
