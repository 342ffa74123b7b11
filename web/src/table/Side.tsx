import { useLayoutEffect, useRef } from "preact/hooks";
import { ChatPanel } from "../company/ChatPanel.tsx";
import { Presence, Spectators } from "../company/Presence.tsx";
import { Unread } from "../company/Unread.tsx";
import { t } from "../i18n/language.ts";
import { isForTheTable } from "../play/keyboard.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { hasSide } from "../ui/screen.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { Tool } from "../ui/Tool.tsx";
import { Log } from "./Log.tsx";
import { SeatPanels } from "./SeatPanels.tsx";

export type SideTab = "log" | "chat";

interface Props {
  /** The tab that was last chosen, unless the drawer has been closed since. */
  tab: SideTab | null;
  onTab: (tab: SideTab | null) => void;
}

/** The seats, then the log or the chat: a column beside the board, or on a small screen a drawer. */
export function Side({ tab, onTab }: Props) {
  const chatting = tab === "chat";
  const drawer = useRef<HTMLElement>(null);
  const isDrawn = tab !== null && !hasSide.value;
  useLayoutEffect(() => {
    if (!isDrawn) return;
    const opener = document.activeElement;
    const byKeyboard = opener?.matches(":focus-visible");
    drawer.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && byKeyboard) opener.focus();
    };
  }, [isDrawn]);
  const onKeyDown = (event: KeyboardEvent) => {
    if (!isDrawn || event.key !== "Escape" || !isForTheTable(event)) return;
    event.stopPropagation();
    onTab(null);
  };
  return (
    <aside
      ref={drawer}
      class={classes("side", { open: tab, chatting })}
      aria-label={t().table.details}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {isDrawn && <div class="beside" aria-hidden="true" onClick={() => onTab(null)} />}
      <Tool glyph="close" label={t().close} onClick={() => onTab(null)} />
      {chatting && !hasSide.value ? <Roll /> : <SeatPanels />}
      <div class="side-tabs">
        <button type="button" aria-pressed={!chatting} onClick={() => onTab("log")}>
          {t().table.log}
        </button>
        <button type="button" aria-pressed={chatting} onClick={() => onTab("chat")}>
          {t().chat.title}
          <Unread />
        </button>
        <Spectators />
      </div>
      {chatting ? <ChatPanel /> : <Log />}
    </aside>
  );
}

/** Who would read a message now, where the seats' panels have no room. */
function Roll() {
  const { seats } = useTable().state;
  return (
    <ul class="roll-call">
      {seats.map(
        ({ name, kind }, seat) =>
          kind !== "bot" && (
            <li key={seat}>
              <SeatBadge seat={seat} /> {shortName(name)} <Presence seat={seat} inWords />
            </li>
          ),
      )}
    </ul>
  );
}
