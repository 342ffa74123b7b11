import { Dates } from "../agenda/Dates.tsx";
import { isPlayedApart } from "../company/Presence.tsx";
import { Unread } from "../company/Unread.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { LOBBY } from "../route.ts";
import { showRule } from "../rules/RuleLink.tsx";
import { listed } from "../ui/listed.ts";
import { Tool } from "../ui/Tool.tsx";
import { Commons } from "./Commons.tsx";
import { GoalButton } from "./GoalButton.tsx";
import type { SideTab } from "./Side.tsx";
import { TableMenu } from "./TableMenu.tsx";
import { Tracks } from "./Tracks.tsx";

/** The letters that fit beside the goal's word on a phone. */
const SHORT_STATUS = 16;

export function TopBar({ onSide }: { onSide: (tab: SideTab) => void }) {
  const { state, scene, connection } = useTable();
  const onDrawer = () => onSide("log");
  const dates = (scene.agenda ?? scene.country)?.dates;
  const title = listed(state.name, state.pack && t().packs.named(state.pack));
  const hasChat = isPlayedApart(state) || connection.chat.unread.value.length > 0;
  const words = t().table;
  return (
    <header class="top-bar">
      <a class="tool" href={LOBBY} aria-label={words.lobby} title={words.lobby}>
        <Glyph name="home" />
      </a>
      <div class="standing">
        <h1 title={title}>{title}</h1>
        <p>{scene.status}</p>
      </div>
      {scene.goal && <GoalButton face={scene.goal} crowded={hasChat || scene.status.length > SHORT_STATUS} />}
      <Commons onDrawer={onDrawer} />
      {dates && <Dates dates={dates} />}
      <Tracks />
      <div class="tools">
        <Tool glyph="log" label={words.details} onClick={onDrawer} />
        {hasChat && (
          <button type="button" class="tool tool-chat" title={t().chat.title} onClick={() => onSide("chat")}>
            <span role="img" aria-label={t().chat.title}>
              <Glyph name="chat" />
            </span>
            <Unread />
          </button>
        )}
        <Tool glyph="book" label={t().rules.title} onClick={() => showRule("")} />
        <TableMenu />
      </div>
    </header>
  );
}
