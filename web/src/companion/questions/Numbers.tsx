import { useState } from "preact/hooks";
import type { ShownAmount } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Keypad } from "./Keypad.tsx";

/** Four rows of six, with the way to the keypad. */
const MOST_CHIPS = 22;
export const LARGEST = 9999;

interface Props {
  label: string;
  amount: ShownAmount;
  onAnswer: (value: number) => void;
}

export function OneNumber({ label, amount: { least, most }, onAnswer }: Props) {
  const [typing, setTyping] = useState(false);
  if (typing) return <Keypad label={label} onAnswer={onAnswer} />;
  const count = Math.min((most ?? LARGEST) - least + 1, MOST_CHIPS);
  // Where both signs are likely, the chips lie about zero.
  const first = Math.max(least, Math.min(-MOST_CHIPS / 2, (most ?? LARGEST) - count + 1));
  return (
    <div class="answer-list" data-size="short">
      {Array.from({ length: count }, (_, place) => first + place).map((value) => (
        <button key={value} type="button" class="button" data-value={value} onClick={() => onAnswer(value)}>
          {String(value).replace("-", "−")}
        </button>
      ))}
      <button type="button" class="button other" onClick={() => setTyping(true)}>
        {t().companion.other}
      </button>
    </div>
  );
}
