/** The controls of single values. */

import { useRef } from "preact/hooks";
import { w } from "../../i18n/workshop.ts";
import { listed } from "../../ui/listed.ts";
import type { FieldProps } from "./values.ts";

const LONGEST_HINT = 70;
const shortened = (help: string) => (help.length > LONGEST_HINT ? `${help.slice(0, LONGEST_HINT)}…` : help);

const WHOLE_NUMBER = /^-?\d{1,9}$/;

export function Control({
  input,
  value,
  onChange,
  id,
  isInvalid,
}: FieldProps & { id: string; isInvalid: boolean }) {
  const shared = {
    id,
    "aria-label": input.label,
    "aria-invalid": isInvalid,
    "aria-describedby": `${id}-notes`,
  };
  const { kind, choices = [], least, most, nullable } = input;
  const text = `${value ?? ""}`;
  // What was typed stays in sight, even where it is stored otherwise: "-0", "07".
  const typed = useRef({ text, value });
  if (kind === "flag") {
    return (
      <input
        {...shared}
        type="checkbox"
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (kind === "choice") {
    const isKnown = choices.some((choice) => choice.id === text) || (nullable && !text);
    const chosen = (id: string) =>
      nullable && !id ? null : typeof input.blank === "number" ? Number(id) : id;
    return (
      <select {...shared} value={text} onChange={(event) => onChange(chosen(event.currentTarget.value))}>
        {nullable && <option value="">{w().form.nothing}</option>}
        {!isKnown && <option value={text}>{text}</option>}
        {choices.map(({ id, label, help }) => (
          <option key={id} value={id}>
            {listed(label || w().form.nothing, id !== text && help && shortened(help))}
          </option>
        ))}
      </select>
    );
  }
  if (kind === "number") {
    const read = (text: string) => {
      const plain = text.trim().replace("−", "-");
      typed.current = {
        text,
        value: WHOLE_NUMBER.test(plain) ? Number(plain) : !plain && nullable ? null : text,
      };
      onChange(typed.current.value);
    };
    return (
      <input
        {...shared}
        type="number"
        min={least ?? undefined}
        max={most ?? undefined}
        value={typed.current.value === value ? typed.current.text : text}
        onInput={(event) => read(event.currentTarget.value)}
      />
    );
  }
  const Tag = kind === "prose" ? "textarea" : "input";
  return (
    <Tag
      {...shared}
      value={text}
      maxLength={most ?? undefined}
      autocapitalize={choices.length ? "off" : undefined}
      onInput={(event: Event) => onChange((event.currentTarget as HTMLInputElement).value)}
    />
  );
}

/** What the chosen word does or, for a text of effects, the words that can be added to it. */
export function Vocabulary({ input: { kind, choices }, value, onChange }: FieldProps) {
  const help = kind === "choice" && choices?.find(({ id }) => id === value)?.help;
  if (help) return <p class="help">{help}</p>;
  if (kind === "choice" || !choices?.length) return null;
  return (
    <details class="vocabulary">
      <summary>{w().form.words}</summary>
      <ul>
        {choices.map(({ id, help }) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => onChange(value ? `${value}, ${id}` : id)}>
              {id}
            </button>
            <span class="help">{help}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
