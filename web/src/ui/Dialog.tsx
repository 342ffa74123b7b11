import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { Tool } from "./Tool.tsx";

interface Props {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The browser traps focus and handles Escape. */
export function Dialog({ title, onClose, class: kind = "", children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const isRendered = useRef(true);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Only closing gives the focus back to whatever opened it.
    return () => {
      isRendered.current = false;
      element?.close();
    };
  }, []);
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind}`}
      aria-labelledby={heading}
      onClose={() => isRendered.current && onClose()}
      onPointerDown={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Tool glyph="close" label={t().close} onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
