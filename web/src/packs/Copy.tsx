import { useState } from "preact/hooks";
import { Failure } from "../api/http.ts";
import type { RowForm, RowValue } from "../api/types.ts";
import { language } from "../i18n/language.ts";
import { w } from "../i18n/workshop.ts";
import { NAME_LENGTH } from "../lobby/SeatRow.tsx";
import { Question } from "../ui/Question.tsx";
import { useCalls } from "./calls.ts";
import { Refusal, useRequest } from "./Problems.tsx";

export const ID_LENGTH = 60;

const idFor = (name: string) =>
  (
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  )
    .join("_")
    .slice(0, ID_LENGTH);

interface Props {
  pack: string;
  table: string;
  form: RowForm;
  value: RowValue;
  onClose: () => void;
}

/** A new row starts as the copy of another. */
export function CopyDialog({ pack, table, form, value, onClose }: Props) {
  const [calls, { run, failure }] = [useCalls(), useRequest()];
  const [name, setName] = useState("");
  const [typedId, setId] = useState<string>();
  const [id, isNamed] = [typedId ?? idFor(name), form.look.some(({ key }) => key === "name_en")];
  const words = w().copy;

  const add = () =>
    run(async () => {
      const look = {
        ...value.look,
        name_en: "",
        name_fr: "",
        [`name_${language.value}`]: name,
        source: "ours",
      };
      await calls
        .write({ pack, table, id }, { was: "", value: { data: value.data, look } })
        .catch((error) => {
          throw error.code === "stale"
            ? new Failure("bad_pack", "", undefined, [{ message: words.taken }])
            : error;
        });
      calls.go({ pack, table, row: id });
    });

  return (
    <Question verb={words.add} onAnswer={add} onClose={onClose}>
      {isNamed && (
        <label class="field">
          <span>{words.name}</span>
          <input
            value={name}
            maxLength={NAME_LENGTH}
            required
            autofocus
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      )}
      <div>
        <label class="field">
          <span>{words.id}</span>
          <input
            value={id}
            maxLength={ID_LENGTH}
            pattern="[A-Za-z0-9_\-]+"
            required
            autofocus={!isNamed}
            autocapitalize="off"
            onInput={(event) => setId(event.currentTarget.value)}
          />
        </label>
        <p class="help">{words.idHelp}</p>
      </div>
      <Refusal failure={failure} />
    </Question>
  );
}
