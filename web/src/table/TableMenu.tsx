import { useEffect, useState } from "preact/hooks";
import { mayResign, ResignDialog } from "../company/ResignDialog.tsx";
import { SeatsDialog } from "../company/SeatsDialog.tsx";
import { ReportDialog } from "../faults/ReportDialog.tsx";
import { t } from "../i18n/language.ts";
import { Glyph, type GlyphName } from "../icons/Glyph.tsx";
import { pin } from "../play/inspection.ts";
import { isForTheTable } from "../play/keyboard.ts";
import { useTable } from "../play/table.ts";
import { takeInvitation } from "../route.ts";
import { Chronicle } from "../story/Chronicle.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Tool } from "../ui/Tool.tsx";
import { DialogInspector } from "./Inspector.tsx";
import { InviteDialog } from "./InviteDialog.tsx";
import { KeysDialog } from "./KeysDialog.tsx";
import { MoveList } from "./MoveList.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";

type Open = "menu" | "report" | "story" | "moves" | "invite" | "seats" | "settings" | "keys" | "resign";

const LIST_KEY = "L";

/** The rarer tools, behind one button of the top bar. */
export function TableMenu() {
  const table = useTable();
  const { state, scene, connection } = table;
  const { host } = connection.route;
  const [open, setOpen] = useState<Open | null>(() => (takeInvitation() ? "invite" : null));
  const close = () => {
    setOpen(null);
    pin();
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      if (isPlain && isForTheTable(event) && event.key.toUpperCase() === LIST_KEY) setOpen("moves");
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  const stepThrough = () => {
    close();
    connection.history.open();
  };
  return (
    <>
      <Tool glyph="menu" label={t().menu} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t().menu} class="table-menu" onClose={close}>
          {scene.story && <Entry glyph="map" label={t().story.open} onClick={() => setOpen("story")} />}
          {!state.guide && <Entry glyph="history" label={t().history.title} onClick={stepThrough} />}
          <Entry glyph="list" label={t().table.asText} shortcut={LIST_KEY} onClick={() => setOpen("moves")} />
          {host && !state.guide && (
            <Entry glyph="invite" label={t().invite.title} onClick={() => setOpen("invite")} />
          )}
          {!state.guide && <Entry glyph="people" label={t().seats.title} onClick={() => setOpen("seats")} />}
          <Entry glyph="settings" label={t().settings.title} onClick={() => setOpen("settings")} />
          {matchMedia("(any-hover: hover)").matches && (
            <Entry glyph="keyboard" label={t().keys.title} onClick={() => setOpen("keys")} />
          )}
          {connection.voice && (
            <Entry glyph="warning" label={t().report.title} onClick={() => setOpen("report")} />
          )}
          {mayResign(table).length > 0 && (
            <Entry glyph="flag" label={t().resign.verb} onClick={() => setOpen("resign")} />
          )}
        </Dialog>
      )}
      {open === "story" && scene.story && (
        <Dialog title={scene.story.title} class="story-dialog" onClose={close}>
          <div class="story">
            <Chronicle story={scene.story} />
          </div>
          <DialogInspector />
        </Dialog>
      )}
      {open === "moves" && <MoveList onClose={close} />}
      {open === "invite" && host && <InviteDialog hostKey={host} onClose={close} />}
      {open === "seats" && <SeatsDialog onLinks={() => setOpen("invite")} onClose={close} />}
      {open === "resign" && <ResignDialog onClose={close} />}
      {open === "report" && <ReportDialog onClose={close} />}
      {open === "keys" && <KeysDialog onClose={close} />}
      {open === "settings" && <SettingsDialog onClose={close} />}
    </>
  );
}

interface EntryProps {
  glyph: GlyphName;
  label: string;
  shortcut?: string;
  onClick: () => void;
}

function Entry({ glyph, label, shortcut, onClick }: EntryProps) {
  return (
    <button type="button" class="menu-entry" aria-keyshortcuts={shortcut} onClick={onClick}>
      <Glyph name={glyph} />
      {label}
      {shortcut && (
        <span aria-hidden="true">
          <kbd>{shortcut}</kbd>
        </span>
      )}
    </button>
  );
}
