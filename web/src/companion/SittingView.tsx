import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sittings } from "../api/sittings.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { RulesDialog } from "../rules/RulesDialog.tsx";
import { useFocusRescue } from "./focus.ts";
import { Actions } from "./items/Action.tsx";
import { Blocks } from "./items/Blocks.tsx";
import { Remarks } from "./items/Remark.tsx";
import { Latest } from "./Latest.tsx";
import { Log } from "./Log.tsx";
import { LookUp } from "./LookUp.tsx";
import { usePhone } from "./phone.ts";
import { Asking } from "./questions/Asking.tsx";
import { sittingFragment } from "./routes.ts";
import { SittingBar } from "./SittingBar.tsx";
import { useHeldHeight, useScrolls } from "./steady.ts";

const [LOG, RULES] = ["log", "rules"];

export function SittingView({ isNewcomer }: { isNewcomer: boolean }) {
  const { id, key, state, taps, route } = usePhone();
  const { tabs, alerts = [], next } = state.screen;
  const setUp = tabs.at(-1);
  const [wanted, setWanted] = useState((state.log.entries.length ? tabs[0] : setUp)?.id);
  const words = t().companion;
  const pages = [
    ...tabs.map((tab) => ({
      ...tab,
      picture: tab === setUp ? <Glyph name="checklist" /> : <Icon name={tab.icon} />,
    })),
    { id: LOG, title: t().table.log, picture: <Glyph name="log" /> },
    { id: RULES, title: t().rules.title, picture: <Glyph name="search" /> },
  ];
  // A campaign's tabs change with its chapters.
  const open = (pages.find(({ id }) => id === wanted) ?? pages[0])?.id ?? LOG;
  const tab = tabs.find(({ id }) => id === open);
  useBeginning(() => tab === setUp && setWanted(tabs[0]?.id));
  const scrolling = useScrolls(open, tab?.blocks[0]?.title);
  const due = useHeldHeight(taps.isCounting.value);
  const atThumb = useHeldHeight(taps.isCounting.value);
  const page = useFocusRescue();
  // The tabs come last, under the thumb, so a keyboard is taken back to what it has opened.
  const turnTo = (id: string | undefined, { detail: clicks }: MouseEvent) => {
    setWanted(id);
    if (!clicks) scrolling.ref.current?.focus();
  };
  return (
    <div
      ref={page}
      class="sitting"
      data-game={state.game}
      data-open={open}
      data-revision={state.revision}
      data-busy={taps.current?.isSent ?? false}
    >
      <SittingBar isNewcomer={isNewcomer} />
      <section
        ref={due}
        class="due"
        aria-label={words.due}
        aria-live="polite"
        tabIndex={alerts.length ? 0 : undefined}
      >
        {alerts.length > 0 && (
          <div>
            <Remarks remarks={alerts} />
          </div>
        )}
      </section>
      <main tabIndex={-1} {...scrolling}>
        {tab && <Blocks key={open} tab={tab} />}
        {tab === setUp && (
          <div class="actions">
            <a class="button" href={sittingFragment({ ...route, onPaper: true })}>
              <Glyph name="printer" />
              {words.sheet}
            </a>
            <button type="button" class="button primary" onClick={(event) => turnTo(tabs[0]?.id, event)}>
              {words.ready}
            </button>
          </div>
        )}
        {open === LOG && <Log />}
        <div hidden={open !== RULES}>
          <LookUp find={(query) => sittings.lookUpAt(id, key, query)} pack={state.pack} />
        </div>
      </main>
      <aside ref={atThumb} class="at-thumb" aria-label={words.now}>
        <Latest />
        <Actions buttons={next} leading />
      </aside>
      <nav class="tab-bar" aria-label={words.tabs}>
        {pages.map(({ id, title, picture }) => (
          <button
            key={id}
            type="button"
            data-tab={id}
            aria-pressed={id === open}
            onClick={(event) => turnTo(id, event)}
          >
            {picture}
            <span>{title}</span>
          </button>
        ))}
      </nav>
      <Asking />
      <RulesDialog game={state.game} pack={state.pack} />
    </div>
  );
}

/**
 * A chore of this phone's that leaves the set-up as it was, unlike a choice of hero or scenario, is play.
 * So is one that brings both a new tab and a new next step.
 */
function useBeginning(onPlay: () => void) {
  const { state, own, taps } = usePhone();
  const { tabs, next } = state.screen;
  const now = { setUp: JSON.stringify(tabs.at(-1)), tabs: tabs.length, step: next?.[0]?.target };
  const before = useRef(now);
  useLayoutEffect(() => {
    const then = before.current;
    const hasBegun = now.setUp === then.setUp || (now.tabs > then.tabs && now.step !== then.step);
    if (own.value?.isChore && hasBegun) onPlay();
  }, [own.value]);
  useLayoutEffect(() => {
    if (!taps.current) before.current = now;
  });
}
