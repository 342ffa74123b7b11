import { useEffect, useRef } from "preact/hooks";
import type { Past } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { pinned } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { SeatBadge } from "../ui/seats.tsx";
import { Tool } from "../ui/Tool.tsx";
import { mayGoBack } from "./GoBackDialog.tsx";
import type { History } from "./history.ts";

/** How many steps Page Up and Page Down go. */
const LEAP = 10;

/** In the past, it takes the prompt's place: what happened at this step, and the ways to another. */
export function HistoryBar({ past }: { past: Past }) {
  const { connection } = useTable();
  const { history, present, playback } = connection;
  const [step, last, live] = [history.step.value, history.last, present.value?.state];
  const slider = useKeys(history);
  const line = playback.caption.value ?? past.log.lines[past.news - past.log.start];
  const isWanted = live && (live.decision || connection.seating.askedToAgree(live).length > 0);
  const words = t().history;
  return (
    <section class="history-bar" aria-label={words.title} data-step={past.step}>
      <p class="history-news" role="status">
        <b class="history-mark">
          <Glyph name="history" />
          {words.past}
        </b>
        {line?.seat != null && <SeatBadge seat={line.seat} />}
        <span>{line?.text ?? (past.step ? past.scene.status : words.start)}</span>
      </p>
      <div class="history-transport">
        <Tool glyph="first" label={words.first} disabled={!step} onClick={() => history.goTo(0)} />
        <Tool glyph="back" label={words.previous} disabled={!step} onClick={() => history.goTo(step - 1)} />
        <Tool
          glyph={history.playing.value ? "pause" : "play"}
          label={history.playing.value ? words.pause : words.play}
          disabled={!last}
          onClick={() => history.togglePlay()}
        />
        <Tool
          glyph="next"
          label={words.next}
          disabled={step >= last}
          onClick={() => history.goTo(step + 1)}
        />
        <Tool glyph="last" label={words.last} disabled={step >= last} onClick={() => history.goTo(last)} />
        <input
          ref={slider}
          type="range"
          max={last}
          value={step}
          aria-label={words.step}
          aria-valuetext={words.stepOf(step, last)}
          onInput={({ currentTarget }) => history.goTo(currentTarget.valueAsNumber)}
        />
        <span class="history-count" aria-hidden="true">
          {step} / {last}
        </span>
      </div>
      <div class="button-row">
        {live && mayGoBack(live) && (
          <button
            type="button"
            class="button"
            disabled={past.revision === live.revision}
            onClick={() => history.propose({ step: past.step })}
          >
            <Glyph name="undo" />
            {words.fromHere}
          </button>
        )}
        <button
          type="button"
          class={classes("button primary", { "is-awaited": isWanted })}
          onClick={() => history.close()}
        >
          {words.toPresent}
          {isWanted && <small>{words.awaited}</small>}
        </button>
      </div>
    </section>
  );
}

/** The keys work wherever the focus is. It starts on the slider, which is given to hold. */
function useKeys(history: History) {
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    slider.current?.focus({ preventScroll: true });
    const onKey = (event: KeyboardEvent) => {
      const { key, target } = event;
      const isTyped = target instanceof HTMLInputElement && target !== slider.current;
      if (isTyped || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      const step = history.step.value;
      const steps: Record<string, number> = {
        ArrowLeft: step - 1,
        ArrowRight: step + 1,
        PageUp: step - LEAP,
        PageDown: step + LEAP,
        Home: 0,
        End: history.last,
      };
      if (steps[key] !== undefined) history.goTo(steps[key]);
      else if (key === " " && !(target instanceof HTMLButtonElement)) history.togglePlay();
      else if (key === "Escape" && !pinned.value) history.close();
      else return;
      event.preventDefault();
      // Back in the present, the table must not take the same key for a move.
      event.stopPropagation();
    };
    document.addEventListener("keydown", onKey, { capture: true });
    return () => document.removeEventListener("keydown", onKey, { capture: true });
  }, [history]);
  return slider;
}
