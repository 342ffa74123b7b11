import { Dates } from "../agenda/Dates.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { LOBBY } from "../route.ts";
import { showRule } from "../rules/RuleLink.tsx";
import { listed } from "../ui/listed.ts";
import { Tool } from "../ui/Tool.tsx";
import { Commons } from "./Commons.tsx";
import { TableMenu } from "./TableMenu.tsx";
import { Tracks } from "./Tracks.tsx";

export function TopBar({ onDrawer }: { onDrawer: () => void }) {
  const { state, scene } = useTable();
  const dates = (scene.agenda ?? scene.country)?.dates;
  const title = listed(state.name, state.pack && t().packs.named(state.pack));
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
      <Commons onDrawer={onDrawer} />
      {dates && <Dates dates={dates} />}
      <Tracks />
      <div class="tools">
        <Tool glyph="log" label={words.details} onClick={onDrawer} />
        <Tool glyph="book" label={t().rules.title} onClick={() => showRule("")} />
        <TableMenu />
      </div>
    </header>
  );
}
