import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { api } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { Question } from "../ui/Question.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { NAME_LENGTH } from "./SeatRow.tsx";

interface Props {
  saved: { id: string; name: string };
  calls: Pick<typeof api, "rename" | "export" | "delete">;
  ownerKey: string;
  /** Of its file's name. */
  ending: string;
  onChange: () => void;
  children: ComponentChildren;
}

/** Renames, exports and deletes a table or a sitting. */
export function SavedTools({ saved: { id, name }, calls, ownerKey, ending, onChange, children }: Props) {
  const [question, setQuestion] = useState<"rename" | "delete" | null>(null);
  const words = t().saved;

  const exportFile = () =>
    attempt(async () => download(await calls.export(id, ownerKey), `${name}.${ending}`));
  const change = async (request: () => Promise<unknown>) => {
    if (await attempt(request)) setQuestion(null);
    onChange();
  };

  return (
    <>
      <div class="button-row">
        <Tool glyph="pencil" label={words.rename} onClick={() => setQuestion("rename")} />
        <Tool glyph="download" label={words.export} onClick={exportFile} />
        <Tool glyph="trash" label={words.delete} onClick={() => setQuestion("delete")} />
        {children}
      </div>
      {question === "rename" && (
        <Question
          verb={words.rename}
          onAnswer={(form) => change(() => calls.rename(id, ownerKey, String(form.get("name"))))}
          onClose={() => setQuestion(null)}
        >
          <label class="field">
            <span>{t().lobby.gameName}</span>
            <input name="name" defaultValue={name} maxLength={NAME_LENGTH} autofocus />
          </label>
        </Question>
      )}
      {question === "delete" && (
        <Question
          verb={words.delete}
          onAnswer={() => change(() => calls.delete(id, ownerKey))}
          onClose={() => setQuestion(null)}
        >
          <p>{words.deleteQuestion(name)}</p>
        </Question>
      )}
    </>
  );
}

export function Company({ names }: { names: string[] }) {
  return (
    <p class="company">
      {names.map((name, seat) => (
        <span key={seat}>
          <SeatBadge seat={seat} /> {shortName(name)}
        </span>
      ))}
    </p>
  );
}

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
