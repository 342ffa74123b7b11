import { useState } from "preact/hooks";
import type { ShownAnswer, ShownQuestion } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Signs } from "../items/Remark.tsx";

export type Atom = ShownAnswer["value"];

const SHORT = 4;
const HALF_A_PHONE = 16;
const MANY = 6;

/** Six to a line, two, or one. Many answers share their lines even if each then wraps. */
function sizeOf(answers: ShownAnswer[]) {
  const longest = Math.max(
    ...answers.map(({ label, detail = "" }) => Math.max(label.length, detail.length / 2)),
  );
  if (longest > HALF_A_PHONE * (answers.length >= MANY ? 2 : 1)) return "long";
  return longest > SHORT || answers.length <= SHORT ? "half" : "short";
}

interface Props {
  answers: ShownAnswer[];
  chosen?: unknown[];
  onPick: (value: Atom) => void;
}

export function Picks({ answers, chosen, onPick }: Props) {
  return (
    <div class="answer-list" data-size={sizeOf(answers)}>
      {answers.map((answer) => (
        <button
          key={answer.value}
          type="button"
          class="button"
          data-value={answer.value}
          aria-pressed={chosen?.includes(answer.value)}
          onClick={() => onPick(answer.value)}
        >
          <Signs {...answer} />
          <span>
            {answer.label}
            {answer.detail && <small>{answer.detail}</small>}
          </span>
          {chosen?.includes(answer.value) && <Glyph name="check" />}
        </button>
      ))}
    </div>
  );
}

export function Several({
  question,
  onAnswer,
}: {
  question: ShownQuestion;
  onAnswer: (all: Atom[]) => void;
}) {
  const { answers = [], least = 1, most = 1 } = question;
  const [chosen, setChosen] = useState<Atom[]>([]);
  const toggle = (value: Atom) => {
    const now = chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
    if (least === most && now.length === most) onAnswer(now);
    else setChosen(now.slice(-most));
  };
  const words = t().companion;
  return (
    <>
      {(least > 0 || most < answers.length) && (
        <p class="help">{words.choose(least, Math.min(most, answers.length))}</p>
      )}
      <Picks answers={answers} chosen={chosen} onPick={toggle} />
      {(least < most || !most) && (
        <button
          type="button"
          class="button primary go-on"
          disabled={chosen.length < least}
          onClick={() => onAnswer(chosen)}
        >
          {chosen.length || least ? t().table.confirm : words.none}
        </button>
      )}
    </>
  );
}
