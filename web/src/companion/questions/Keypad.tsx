import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";

const DIGITS = [..."123456789"];
const UNFINISHED = /^-?\d{0,4}$/;

interface Props {
  label: string;
  hint?: number;
  onAnswer: (value: number) => void;
}

/** A phone's own keypad has no minus, and would cover the question. A real keyboard works too. */
export function Keypad({ label, hint, onAnswer }: Props) {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const type = (text: string) => {
    if (UNFINISHED.test(text)) setTyped(text);
    else if (field.current) field.current.value = typed;
  };
  const digit = (key: string) => (
    <button key={key} type="button" class="button" onClick={() => type(typed + key)}>
      {key}
    </button>
  );
  const words = t().companion;
  return (
    <form
      class="keypad"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(Number(typed));
      }}
    >
      <input
        ref={field}
        inputMode="none"
        autocomplete="off"
        autofocus
        aria-label={label}
        placeholder={hint?.toString()}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {DIGITS.map(digit)}
      <button
        type="button"
        class="button"
        aria-label={words.sign}
        onClick={() => type(typed.startsWith("-") ? typed.slice(1) : `-${typed}`)}
      >
        ±
      </button>
      {digit("0")}
      <button type="button" class="button" aria-label={words.erase} onClick={() => type(typed.slice(0, -1))}>
        <Glyph name="erase" />
      </button>
      <button type="submit" class="button primary go-on" disabled={!/\d/.test(typed)}>
        {t().table.confirm}
      </button>
    </form>
  );
}
