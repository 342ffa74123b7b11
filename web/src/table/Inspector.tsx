import { useEffect } from "preact/hooks";
import { Sheet } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { hover, hovered, pin, pinned } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Tool } from "../ui/Tool.tsx";

export function Inspector() {
  const table = useTable();
  // The thing under the mouse may have moved or gone, and then no event says that the mouse left it.
  useEffect(() => hover(), [table.state.revision]);
  const subject = hovered.value ?? pinned.value;
  const { menu, picks } = table.gesture;
  const inTheMenu = menu.value.length ? table.cards.value.get(picks.value[0] ?? "")?.face : undefined;
  if (!subject || subject.face === inTheMenu) return null;
  const piece = table.piece(subject.piece?.id) ?? subject.piece;
  const held = subject.face === pinned.value?.face;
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
