import { useState } from "preact/hooks";
import { Dates } from "../agenda/Dates.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { pin } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { LOBBY, takeInvitation } from "../route.ts";
import { showRule } from "../rules/RuleLink.tsx";
import { Chronicle } from "../story/Chronicle.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { listed } from "../ui/listed.ts";
import { Tool } from "../ui/Tool.tsx";
import { Commons } from "./Commons.tsx";
import { Inspector } from "./Inspector.tsx";
import { InviteDialog } from "./InviteDialog.tsx";
import { MoveList } from "./MoveList.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";
import { Tracks } from "./Tracks.tsx";

export function TopBar({ onDrawer }: { onDrawer: () => void }) {
  const { state, scene, connection } = useTable();
  const { host } = connection.route;
  const [dialog, setDialog] = useState<"invite" | "settings" | "moves" | "story" | null>(() =>
    takeInvitation() ? "invite" : null,
  );
  const close = () => {
    setDialog(null);
    pin();
  };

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
        {scene.story && <Tool glyph="flag" label={t().story.open} onClick={() => setDialog("story")} />}
        <Tool glyph="list" label={words.asText} onClick={() => setDialog("moves")} />
        <Tool glyph="book" label={t().rules.title} onClick={() => showRule("")} />
        {host && <Tool glyph="invite" label={t().invite.title} onClick={() => setDialog("invite")} />}
        <Tool glyph="settings" label={t().settings.title} onClick={() => setDialog("settings")} />
      </div>
      {dialog === "moves" && <MoveList onClose={close} />}
      {dialog === "story" && scene.story && (
        <Dialog title={scene.story.title} class="story-dialog" onClose={close}>
          <div class="story">
            <Chronicle story={scene.story} />
          </div>
          <Inspector />
        </Dialog>
      )}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "invite" && host && <InviteDialog hostKey={host} onClose={close} />}
    </header>
  );
}
