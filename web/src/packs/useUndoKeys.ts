import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditedRow } from "./row.ts";

/** For the row whose dialog is on top, found by the returned ref. A text field keeps the browser's own undo. */
export function useUndoKeys(row: EditedRow) {
  const fields = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey)) return;
      const key = event.key.toLowerCase();
      if (!["y", "z"].includes(key)) return;
      const isTyping = (event.target as Element).matches(
        "textarea, input:not([type=radio], [type=checkbox])",
      );
      const isOnTop =
        [...document.querySelectorAll("dialog[open]")].at(-1) === fields.current?.closest("dialog");
      if (isTyping || !isOnTop) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) row.redo();
      else row.undo();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [row]);
  return fields;
}
