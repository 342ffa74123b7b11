import { useState } from "preact/hooks";
import type { ShownAmount, ShownQuestion } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Signs } from "../items/Remark.tsx";
import { Stepper } from "../items/Stepper.tsx";
import { LARGEST } from "./Numbers.tsx";

/** One line of a phone, with the box in which any other number is typed. */
const MOST_CHIPS = 6;

/** A count with no upper bound is taken to be small if it starts small. */
function chipsOf({ start, least, most }: ShownAmount): number[] {
  const count = typeof most === "number" ? most - least + 1 : MOST_CHIPS;
  const isSmall = least >= 0 && count <= MOST_CHIPS && start < least + count;
  return isSmall ? Array.from({ length: count }, (_, place) => least + place) : [];
}

interface Props {
  question: ShownQuestion;
  onAnswer: (all: number[]) => void;
}

/** Several numbers on one screen. Once each has had a chip tapped, there is nothing left to confirm. */
export function Amounts({ question: { amounts = [], is_printed }, onAnswer }: Props) {
  const [entered, setEntered] = useState(amounts.map(({ start }) => ({ text: `${start}`, byChip: false })));
  const send = (all: typeof entered) => onAnswer(all.map(({ text }) => Number(text)));
  const type = (place: number, to: (was: number) => number | string) =>
    setEntered((all) => all.with(place, { text: `${to(Number(all[place]?.text))}`, byChip: false }));
  const pick = (place: number, value: number) => {
    const all = entered.with(place, { text: `${value}`, byChip: true });
    setEntered(all);
    if (all.every(({ byChip }) => byChip)) send(all);
  };
  return (
    <form
      class="notes-list"
      onSubmit={(event) => {
        event.preventDefault();
        send(entered);
      }}
    >
      {amounts.map((amount, place) => {
        const { label, icon } = amount;
        const text = entered[place]?.text;
        const chips = is_printed ? [] : chipsOf(amount);
        const box = (
          <input
            type="number"
            class="value"
            inputMode="numeric"
            min={-LARGEST}
            max={LARGEST}
            aria-label={label}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
            onInput={({ currentTarget: { value } }) => type(place, () => value)}
          />
        );
        return (
          <div key={place} class="setting" data-amount={place}>
            <p>
              <Signs icon={icon} /> {label}
            </p>
            {chips.length ? (
              <div class="amount-chips">
                {chips.map((value) => (
                  // A keyboard goes from box to box, and types.
                  <button
                    key={value}
                    type="button"
                    class="button"
                    tabIndex={-1}
                    data-value={value}
                    aria-label={`${label} ${value}`}
                    aria-pressed={text === `${value}`}
                    onClick={() => pick(place, value)}
                  >
                    {value}
                  </button>
                ))}
                {box}
              </div>
            ) : (
              <Stepper label={label} onStep={(by) => type(place, (was) => was + by)}>
                {box}
              </Stepper>
            )}
          </div>
        );
      })}
      <button type="submit" class="button primary go-on">
        {t().table.confirm}
      </button>
    </form>
  );
}
