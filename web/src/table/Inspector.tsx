import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Sheet } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { hover, hovered, pin, pinned } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Tool } from "../ui/Tool.tsx";

const openInDialog = signal(false);

export const Inspector = () => (openInDialog.value ? null : <Details />);

/** A modal dialog covers the table's inspector, so it has its own, which takes that one's place. */
export function DialogInspector() {
  useLayoutEffect(() => {
    openInDialog.value = true;
    return () => {
      openInDialog.value = false;
    };
  }, []);
  return <Details />;
}

function Details() {
  const table = useTable();
  // The thing under the mouse may have moved or gone, and then no event says that the mouse left it.
  useEffect(() => hover(), [table.state.revision]);
  const subject = hovered.value ?? pinned.value;
  const { menu, picks, targets } = table.gesture;
  const inTheMenu = menu.value.length ? table.cards.value.get(picks.value[0] ?? "")?.face : undefined;
  if (!subject || subject.face === inTheMenu) return null;
  const piece = table.piece(subject.piece?.id) ?? subject.piece;
  const held = subject.face === pinned.value?.face;
  // It would hide the team-mates who can take the card.
  if (!held && table.scene.panels.some(({ id }) => id && targets.value.has(id))) return null;
  return (
    <section class={classes("inspector", { pinned: held })} aria-label={subject.face.title}>
      <Sheet subject={{ ...subject, piece, face: piece?.face ?? subject.face }} />
      {held ? (
        <Tool glyph="close" label={t().close} onClick={() => pin()} />
      ) : (
        <small>{t().table.pinHint}</small>
      )}
    </section>
  );
}
