/** The beat of a lesson. It has a band of its own above the table, so it covers nothing. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/http.ts";
import { lessons } from "../api/lessons.ts";
import type { Guide, TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { sitAsHost } from "../route.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { Pointers } from "./Pointers.tsx";

export function Coach({ guide }: { guide: Guide }) {
  const { state, connection, camera, layout, bench } = useTable();
  const [leaving, setLeaving] = useState(false);
  // An earlier beat that is being read again. The table stays where it is.
  const [reread, setReread] = useState<number | null>(null);
  const leave = () => connection.sendAs(state.seat ?? 0, lessons.leave);

  // The learner may have zoomed away from what comes next. A growing board follows by itself.
  useLayoutEffect(() => {
    setReread(null);
    if (!layout.value.grows) camera.fit();
    if (!bench.laid.value) bench.look(null);
  }, [guide.beat]);

  const words = t().guide;
  const shown = reread ?? guide.beat;
  const past = guide.earlier[shown];
  const { title, text, rule } = past ?? guide;
  const turnTo = (beat: number) => setReread(beat < guide.beat ? Math.max(beat, 0) : null);
  const isLast = shown === guide.beats - 1;
  return (
    <section
      class={classes("coach", { last: isLast, rereading: past })}
      aria-label={words.title}
      data-beat={guide.beat}
    >
      <progress
        max={guide.beats}
        value={guide.beat + 1}
        aria-label={words.place(guide.beat + 1, guide.beats)}
      />
      <div class="lecture" aria-live="polite">
        <h2>
          <small>
            {shown + 1}/{guide.beats}
          </small>{" "}
          {title}
        </h2>
        <p>
          {text} <RuleLink rule={rule} />
        </p>
        {!past && guide.task && <p class="task">{guide.task}</p>}
      </div>
      <div class="ways-on">
        <button
          type="button"
          class="tool tool-back"
          aria-label={words.previous}
          title={words.previous}
          aria-disabled={shown === 0}
          onClick={() => turnTo(shown - 1)}
        >
          <Glyph name="back" />
        </button>
        {isLast && (
          <button type="button" class="button" onClick={() => startAfresh(state)}>
            {words.start}
          </button>
        )}
        <WayOn
          guide={guide}
          label={isLast ? words.finish : words.next}
          onTurn={past && (() => turnTo(shown + 1))}
        />
      </div>
      <Tool glyph="close" label={words.leave} onClick={() => (isLast ? leave() : setLeaving(true))} />
      {leaving && (
        <Dialog title={words.leave} onClose={() => setLeaving(false)}>
          <p>{words.leaveHelp}</p>
          <div class="button-row">
            <button type="button" class="button" onClick={() => setLeaving(false)}>
              {words.stay}
            </button>
            <button type="button" class="button primary" onClick={leave}>
              {words.leave}
            </button>
          </div>
        </Dialog>
      )}
      {!past && <Pointers guide={guide} />}
    </section>
  );
}

interface WayProps {
  guide: Guide;
  label: string;
  /** While an earlier beat is shown, the button only turns the page. */
  onTurn?: () => void;
}

/** One button from the first beat to the last, and never disabled, so that a keyboard keeps its place on it. */
function WayOn({ guide, label, onTurn }: WayProps) {
  const { state, connection, gesture, advice } = useTable();
  const button = useRef<HTMLButtonElement>(null);
  const byKeyboard = useRef(true);
  const [ready, shown] = [connection.settled.value, gesture.advised.value];
  // Menus and offers take the focus as they open.
  useEffect(() => {
    const timer = setTimeout(() => byKeyboard.current && button.current?.focus());
    return () => clearTimeout(timer);
  }, [state.revision, ready, Boolean(shown)]);
  useEffect(() => {
    const listening = new AbortController();
    const letGo = () => {
      byKeyboard.current = false;
    };
    document.addEventListener("pointerdown", letGo, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const goOn = ({ detail }: MouseEvent) => {
    byKeyboard.current = detail === 0;
    if (onTurn) return onTurn();
    // The second half of a double click would be for a beat that nobody has read.
    if (!ready || (detail > 1 && !shown)) return;
    if (shown) advice.follow();
    else if (guide.task) advice.show(guide.gesture);
    else connection.sendAs(state.seat ?? 0, (id, key) => lessons.readOn(id, key, guide.beat));
  };
  return (
    <button
      ref={button}
      type="button"
      class={classes("button way-on", { primary: onTurn || !guide.task || shown })}
      aria-disabled={!ready}
      onClick={goOn}
    >
      {onTurn ? label : shown ? t().hints.follow : guide.task ? t().guide.show : label}
    </button>
  );
}

/** The lesson's scenario and opponent, from their set-up. */
function startAfresh({ scenario, options, seats }: TableState): void {
  const players = seats.map(({ bot }) => bot ?? "human");
  void attempt(async () => sitAsHost(await api.create({ scenario, options, seats: players })));
}
