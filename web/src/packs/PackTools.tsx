/** What can be done with a whole pack, in the list and on its own page. */

import { useState } from "preact/hooks";
import type { PackSummary } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { w } from "../i18n/workshop.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { download } from "../lobby/SavedTools.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { listed } from "../ui/listed.ts";
import { Question } from "../ui/Question.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { useCalls } from "./calls.ts";
import { Refusal, useRequest } from "./Problems.tsx";

export const PACK_NAME_LENGTH = 60;

export function Differences({ pack }: { pack: PackSummary }) {
  const counts = (["changed", "added", "removed"] as const).map((kind) =>
    pack[kind] ? w().counts[kind](pack[kind]) : "",
  );
  return <>{listed(...counts) || w().counts.none}</>;
}

export function Standing({ pack }: { pack: PackSummary }) {
  const words = w().standing;
  if (pack.fault) return <p class="help bad">{pack.fault}</p>;
  if (!pack.name) return <p class="help">{words.builtIn}</p>;
  return (
    <p class="help">
      {pack.installed && <span class="tag ready">{words.ready}</span>}{" "}
      {(!pack.installed || Boolean(pack.drafted)) && (
        <span class="tag ours">{pack.installed ? words.drafted(pack.drafted ?? 0) : words.draft}</span>
      )}{" "}
      {(pack.installed || !pack.drafted) && <Differences pack={pack} />}
    </p>
  );
}

function NameField({ value }: { value?: string }) {
  return (
    <label class="field">
      <span>{w().pack.name}</span>
      <input name="name" defaultValue={value} maxLength={PACK_NAME_LENGTH} required autofocus />
    </label>
  );
}

/** The new pack opens at the row that was being looked at, if any. */
export function NewPackButton({ game, label, at }: { game: string; label?: string; at?: object }) {
  const [calls, { run, failure }] = [useCalls(), useRequest()];
  const [isOpen, setOpen] = useState(false);
  const create = (form: FormData) =>
    run(async () =>
      calls.go({ ...at, pack: (await calls.create({ game, name: `${form.get("name")}` })).id }),
    );
  const words = w().pack;
  return (
    <>
      <button type="button" class={label ? "button primary" : "button"} onClick={() => setOpen(true)}>
        <Glyph name={label ? "pencil" : "plus"} />
        {label ?? words.new}
      </button>
      {isOpen && (
        <Question verb={words.create} onAnswer={create} onClose={() => setOpen(false)}>
          <p>{words.newHelp}</p>
          <NameField />
          <Refusal failure={failure} />
        </Question>
      )}
    </>
  );
}

interface Props {
  pack: PackSummary;
  onRenamed: (pack: PackSummary) => void;
  onRemoved: () => void;
}

export function PackTools({ pack, onRenamed, onRemoved }: Props) {
  const [calls, { run, failure, forget }] = [useCalls(), useRequest()];
  const [question, setQuestion] = useState<"rename" | "remove" | null>(null);
  const close = () => {
    setQuestion(null);
    forget();
  };
  const rename = (form: FormData) =>
    run(async () => {
      onRenamed(await calls.rename(pack.id, `${form.get("name")}`));
      close();
    });
  const remove = () => run(() => calls.remove(pack.id).then(onRemoved));
  const words = t().saved;
  return (
    <>
      {!pack.fault && <Tool glyph="pencil" label={words.rename} onClick={() => setQuestion("rename")} />}
      <Tool glyph="trash" label={words.delete} onClick={() => setQuestion("remove")} />
      {question === "rename" && (
        <Question verb={words.rename} onAnswer={rename} onClose={close}>
          <NameField value={pack.name} />
          <Refusal failure={failure} />
        </Question>
      )}
      {question === "remove" && (
        <Question verb={words.delete} onAnswer={remove} onClose={close}>
          <p>{w().pack.removeQuestion(pack.name)}</p>
          <Refusal failure={failure} />
        </Question>
      )}
    </>
  );
}

export function DownloadTool({ pack }: { pack: PackSummary }) {
  const calls = useCalls();
  const [state, setState] = useState<"shut" | "open" | "busy">("shut");
  const fetchAs = async (form: string) => {
    setState("busy");
    const name = `${pack.name || pack.game}.${form}`;
    setState(
      (await attempt(async () => download(await calls.export(pack.id, form), name))) ? "shut" : "open",
    );
  };
  const words = w().download;
  return (
    <>
      <Tool glyph="download" label={words.title} onClick={() => setState("open")} />
      {state !== "shut" && (
        <Dialog title={words.title} onClose={() => setState("shut")}>
          <p>{words.help}</p>
          {(["xlsx", "zip"] as const).map((form) => (
            <button type="button" class="button" disabled={state === "busy"} onClick={() => fetchAs(form)}>
              <Glyph name="download" />
              {words[form]}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
