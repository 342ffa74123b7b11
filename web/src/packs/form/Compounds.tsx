/** Values that hold others. */

import { useState } from "preact/hooks";
import type { Input, Suggestion } from "../../api/types.ts";
import { language } from "../../i18n/language.ts";
import { w } from "../../i18n/workshop.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Tool } from "../../ui/Tool.tsx";
import { Drawing } from "../editors/Drawing.tsx";
import { useSurroundings } from "./context.ts";
import { Field } from "./Field.tsx";
import { asArray, asObject, type FieldProps, isPicture, isSame, isSimple, startsWith } from "./values.ts";

/** With more optional fields than this, a group shows only those in use. */
const MOST_IN_SIGHT = { row: 12, nested: 4 };

/** The row's own picture comes first, then what fits on a line, and of that, what every row has. */
const rankOf = (part: Input) => (isPicture(part) ? -1 : isSimple(part) ? Number(!part.required) : 2);

export function Group({ input: { parts = [] }, value, place, onChange }: FieldProps) {
  const [given, { problems }] = [asObject(value), useSurroundings().state];
  const [asked, setAsked] = useState<string[]>([]);
  const held = ({ key = "", default: usual }: Input) => (key in given ? given[key] : usual);
  const isSparse =
    parts.filter(({ required }) => !required).length > MOST_IN_SIGHT[place.length ? "nested" : "row"];
  const isShown = (part: Input) =>
    !isSparse ||
    part.required ||
    part.editor ||
    asked.includes(part.key ?? "") ||
    !isSame(held(part), part.default) ||
    problems.some(({ field = [] }) => startsWith(field, [...place, part.key ?? ""]));
  const unused = parts
    .filter((part) => !isShown(part))
    .map(({ key = "", label = "" }) => ({ id: key, label }));
  return (
    <div class="parts">
      {parts
        .filter((part) => isShown(part) && !part.editor?.over)
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((part) =>
          part.editor ? (
            <Drawing
              key={part.key}
              columns={[part, ...parts.filter(({ editor }) => editor?.over === part.key)].map((input) => ({
                input,
                value: held(input),
                place: [...place, input.key ?? ""],
              }))}
              onChange={(changes) => onChange({ ...given, ...changes })}
            />
          ) : (
            <Field
              key={part.key}
              input={part}
              value={held(part)}
              place={[...place, part.key ?? ""]}
              onChange={(next) => {
                // A field must not vanish under the hand that passes through its default.
                setAsked([...asked, part.key ?? ""]);
                onChange({ ...given, [part.key ?? ""]: next });
              }}
            />
          ),
        )}
      <Adder label={w().form.addField} choices={unused} onAdd={(key) => setAsked([...asked, key])} />
    </div>
  );
}

export function Series({ input: { parts = [] }, value, place, onChange }: FieldProps) {
  const items = parts.map((part, at) => (at in asArray(value) ? asArray(value)[at] : part.blank));
  return (
    <div class="parts">
      {parts.map((part, at) => (
        <Field
          input={part}
          value={items[at]}
          place={[...place, at]}
          onChange={(next) => onChange(items.with(at, next))}
        />
      ))}
    </div>
  );
}

/** In a list, only the first item's fields are explained. */
const unexplained = (input: Input): Input => ({ ...input, help: "", parts: input.parts?.map(unexplained) });

export function List({ input, value, place, onChange }: FieldProps) {
  const [items, item, words] = [asArray(value), input.item as Input, w().form];
  const raise = (at: number) => onChange(items.with(at, items[at - 1]).with(at - 1, items[at]));
  return (
    <div class="parts">
      {items.map((each, at) => (
        <div class={isSimple(item) ? "listed simple" : "listed"} data-input={item.kind}>
          <Field
            input={{ ...(at ? unexplained(item) : item), label: words.numbered(input.label ?? "", at + 1) }}
            value={each}
            place={[...place, at]}
            onChange={(next) => onChange(items.with(at, next))}
            onRemove={() => onChange(items.toSpliced(at, 1))}
          />
          {at > 0 && !isSimple(item) && <Tool glyph="up" label={words.raise} onClick={() => raise(at)} />}
        </div>
      ))}
      {items.length < (input.most ?? Infinity) && (
        <button
          type="button"
          class="button adder"
          aria-label={words.addTo(input.label ?? "")}
          onClick={() => onChange([...items, items.at(-1) ?? item.blank])}
        >
          <Glyph name="plus" />
          {words.add}
        </button>
      )}
    </div>
  );
}

export function Mapping({ input, value, place, onChange }: FieldProps) {
  const [given, item, choices] = [asObject(value), input.item as Input, input.keys?.choices];
  const [typed, setTyped] = useState("");
  const add = (key: string) => {
    if (key) onChange({ ...given, [key]: given[key] ?? item.blank });
    setTyped("");
  };
  const words = w().form;
  return (
    <div class="parts">
      {Object.entries(given).map(([key, each]) => {
        const choice = choices?.find(({ id }) => id === key);
        return (
          <Field
            key={key}
            input={{ ...item, label: choice?.label ?? key, help: choice?.help }}
            value={each}
            place={[...place, key]}
            onChange={(next) => onChange({ ...given, [key]: next })}
            onRemove={() =>
              onChange(Object.fromEntries(Object.entries(given).filter(([other]) => other !== key)))
            }
          />
        );
      })}
      {input.keys?.kind === "choice" ? (
        <Adder
          label={words.addTo(input.label ?? "")}
          choices={choices?.filter(({ id }) => !(id in given))}
          onAdd={add}
        />
      ) : (
        <div class="control adder">
          <input
            aria-label={words.newKey}
            placeholder={words.newKey}
            autocapitalize="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={({ key }) => key === "Enter" && add(typed.trim())}
          />
          <Tool glyph="plus" label={words.addTo(input.label ?? "")} onClick={() => add(typed.trim())} />
        </div>
      )}
    </div>
  );
}

/** It adds on a button, since the arrow keys change a closed list's value at each step. */
function Adder({
  label,
  choices = [],
  onAdd,
}: {
  label: string;
  choices?: Suggestion[];
  onAdd: (id: string) => void;
}) {
  const [chosen, setChosen] = useState("");
  if (!choices.length) return null;
  const add = () => {
    onAdd(chosen);
    setChosen("");
  };
  return (
    <div class="control adder">
      <select aria-label={label} value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
        <option value="">{w().form.more}</option>
        {choices
          .toSorted((a, b) => a.label.localeCompare(b.label, language.value))
          .map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
      </select>
      <Tool glyph="plus" label={w().form.add} disabled={!chosen} onClick={add} />
    </div>
  );
}
