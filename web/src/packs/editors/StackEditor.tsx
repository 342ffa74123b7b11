/** A pile of cards, face down and spread from the top. With a size of one, it is the choice of a back. */

import { signal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import type { Sign } from "../../api/types.ts";
import { w } from "../../i18n/workshop.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Icon } from "../../icons/Icon.tsx";
import { classes } from "../../ui/classes.ts";
import { useSurroundings } from "../form/context.ts";
import { EaselTool } from "./Easel.tsx";
import { asWords, type EditorProps, isAtFault, wordsIn } from "./layers.ts";
import { useStrokes } from "./strokes.ts";

/** A form has many piles, and shows the backs of only one. */
const opened = signal<{ pile: string; at: number } | null>(null);

export function StackEditor({ base, change }: EditorProps) {
  const [{ asOneStep, isLocked }, pile, spread] = [useSurroundings(), useId(), useRef<HTMLDivElement>(null)];
  const [{ signs = [], size = Infinity }, cards, words] = [base.editor, wordsIn(base.value), w().editor];
  const hasRoom = cards.length < size && !isLocked;
  const at = opened.value?.pile === pile ? Math.min(opened.value.at, cards.length) : undefined;
  const open = (at?: number) => {
    opened.value = at === undefined ? null : { pile, at };
  };
  const set = (cards: string[]) => change({ [base.key]: asWords(base, cards) });
  const move = (from: number, wanted: number) => {
    const [card, to] = [cards[from], Math.min(wanted, cards.length - 1)];
    if (card === undefined) return;
    set(cards.toSpliced(from, 1).toSpliced(to, 0, card));
    if (at !== undefined) open(to);
  };
  const close = () => {
    open();
    spread.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  };
  const choose = (at: number, { sign }: Sign) => {
    asOneStep({}, () => set(cards.toSpliced(at, 1, sign)));
    if (size === 1) close();
    else open(at + 1);
  };
  const { listeners, placed } = useStrokes(
    {
      onStroke: ({ trail, first, last, isTap }) => {
        if (isTap) open(at === Number(first) ? undefined : Number(first));
        else if (trail.length > 1) move(Number(first), Number(last));
      },
      onErase: (place) => set(cards.toSpliced(Number(place), 1)),
    },
    [...cards.keys(), ...(hasRoom ? [cards.length] : [])].map(String),
  );
  const slots = [
    ...cards.map(
      (card) => signs.find(({ sign }) => sign === card) ?? { sign: card, label: card, text: card },
    ),
  ];
  return (
    <>
      <div class="pile-spread" ref={spread} {...listeners}>
        {[...slots, ...(hasRoom ? [undefined] : [])].map((sign, rank) => (
          <span
            key={rank}
            class={classes("pile-slot", { chosen: rank === at, faulty: isAtFault(base, rank) })}
            title={sign?.label}
            {...placed(String(rank), sign ? words.nth(rank + 1, sign.label) : words.addCard)}
          >
            {sign ? <Back sign={sign} /> : <Glyph name="plus" />}
          </span>
        ))}
        {size === 1 && slots[0]?.label}
      </div>
      {at !== undefined && (
        <div class="backs">
          {size > 1 && <p class="help">{at < cards.length ? words.hints.replace : words.hints.stack}</p>}
          <div>
            {signs.map((sign) => (
              <button
                key={sign.sign}
                type="button"
                aria-label={sign.label}
                title={sign.label}
                onClick={() => choose(at, sign)}
              >
                <Back sign={sign} />
              </button>
            ))}
          </div>
          {size > 1 && (
            <div class="easel-tools">
              <EaselTool
                glyph="trash"
                label={words.removeCard}
                disabled={at === cards.length}
                onClick={() => set(cards.toSpliced(at, 1))}
              />
              <EaselTool glyph="erase" label={words.clear} disabled={!cards.length} onClick={() => set([])} />
              <EaselTool glyph="up" label={words.fold} onClick={close} />
            </div>
          )}
        </div>
      )}
    </>
  );
}

function Back({ sign: { icon, kind, text } }: { sign: Sign }) {
  return (
    <span class="back-face" data-kind={kind} aria-hidden="true">
      {icon && <Icon name={icon} />}
      {text}
    </span>
  );
}
