import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { NAME_LENGTH } from "../../lobby/SeatRow.tsx";

interface Props {
  label: string;
  start?: string;
  mayBeEmpty?: boolean;
  onAnswer: (words: string) => void;
}

export function Words({ label, start = "", mayBeEmpty = false, onAnswer }: Props) {
  const [typed, setTyped] = useState(start);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  // The server takes no tab or unbreakable space, which a French keyboard puts in unasked.
  const line = typed.replace(/\s+/g, " ").trim();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(line);
      }}
    >
      <input
        ref={field}
        autofocus
        aria-label={label}
        maxLength={NAME_LENGTH}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button primary go-on" disabled={!line && !mayBeEmpty}>
        {t().table.confirm}
      </button>
    </form>
  );
}
