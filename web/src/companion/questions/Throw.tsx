import { useState } from "preact/hooks";
import type { ShownAnswer, ShownQuestion } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Tool } from "../../ui/Tool.tsx";
import { roll } from "../chance.ts";
import { Signs } from "../items/Remark.tsx";
import { type Atom, Picks } from "./Picks.tsx";

interface Props {
  question: ShownQuestion;
  /** With the faces, if the phone rolled any. */
  onAnswer: (values: Atom[], rolled?: ShownAnswer[]) => void;
}

/** The last die that is typed sends them all. The phone rolls those that are left. */
export function Throw({ question: { answers = [], faces = [], most: count = 1 }, onAnswer }: Props) {
  const [typed, setTyped] = useState<Atom[]>([]);
  const facesOf = (values: Atom[]) =>
    values.flatMap((value) => answers.filter((each) => each.value === value));
  const type = (value: Atom) =>
    typed.length + 1 < count ? setTyped([...typed, value]) : onAnswer([...typed, value]);
  const rollTheRest = () => {
    const values = [...typed, ...roll(faces, count - typed.length)];
    onAnswer(values, facesOf(values));
  };
  const words = t().companion;
  return (
    <>
      <p class="help">{words.typeDice(count)}</p>
      {count > 1 && (
        <div class="thrown">
          <Faces faces={facesOf(typed)} />
          {Array.from({ length: count - typed.length }, () => (
            <span class="die blank" />
          ))}
          <Tool
            glyph="erase"
            label={words.erase}
            disabled={!typed.length}
            onClick={() => setTyped(typed.slice(0, -1))}
          />
        </div>
      )}
      <Picks answers={answers} onPick={type} />
      <button type="button" class="button primary go-on" onClick={rollTheRest}>
        <Glyph name="die" />
        {typed.length ? words.rollTheRest : words.roll}
      </button>
    </>
  );
}

function Faces({ faces }: { faces: ShownAnswer[] }) {
  return (
    <>
      {faces.map(({ label, icon }) => (
        <span class="die">
          <Signs icon={icon} />
          {label}
        </span>
      ))}
    </>
  );
}

/** What the phone has rolled for an entry, throw by throw. */
export function Rolled({ throws }: { throws: ShownAnswer[][] }) {
  if (!throws.length) return null;
  return (
    <p class="thrown rolled">
      {t().companion.rolled}
      {throws.map((faces, place) => (
        <span key={place} class="one-throw">
          <Faces faces={faces} />
        </span>
      ))}
    </p>
  );
}
