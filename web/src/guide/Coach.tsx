/** The beat of a lesson. It has a band of its own above the table, so it covers nothing. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/http.ts";
import { lessons } from "../api/lessons.ts";
import type { Guide, TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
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
  const leave = () => connection.sendAs(state.seat ?? 0, lessons.leave);

  // The learner may have zoomed away from what comes next. A growing board follows by itself.
  useLayoutEffect(() => {
    if (!layout.value.grows) camera.fit();
    if (!bench.laid.value) bench.look(null);
  }, [guide.beat]);

  const words = t().guide;
  const isLast = guide.beat === guide.beats - 1;
  return (
    <section class={classes("coach", { last: isLast })} aria-label={words.title} data-beat={guide.beat}>
      <progress
        max={guide.beats}
        value={guide.beat + 1}
        aria-label={words.place(guide.beat + 1, guide.beats)}
      />
      <div class="lecture" aria-live="polite">
        <h2>
          <small>
            {guide.beat + 1}/{guide.beats}
          </small>{" "}
          {guide.title}
        </h2>
        <p>
          {guide.text} <RuleLink rule={guide.rule} />
        </p>
        {guide.task && <p class="task">{guide.task}</p>}
      </div>
      <div class="ways-on">
        {isLast && (
          <button type="button" class="button" onClick={() => startAfresh(state)}>
            {words.start}
          </button>
        )}
        <WayOn guide={guide} label={isLast ? words.finish : words.next} />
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
      <Pointers guide={guide} />
    </section>
  );
}

/** One button from the first beat to the last, and never disabled, so that a keyboard keeps its place on it. */
function WayOn({ guide, label }: { guide: Guide; label: string }) {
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
      class={classes("button way-on", { primary: !guide.task || shown })}
      aria-disabled={!ready}
      onClick={goOn}
    >
      {shown ? t().hints.follow : guide.task ? t().guide.show : label}
    </button>
  );
}

/** The lesson's scenario and opponent, from their set-up. */
function startAfresh({ scenario, options, seats }: TableState): void {
  const players = seats.map(({ bot }) => bot ?? "human");
  void attempt(async () => sitAsHost(await api.create({ scenario, options, seats: players })));
}
