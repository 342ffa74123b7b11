import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog under the thumb. An answer removes it without closing it, so it gives the focus back itself. */
export function BottomSheet(props: Props) {
  const opener = useMemo(() => document.activeElement as HTMLElement | null, []);
  useEffect(() => () => void requestAnimationFrame(() => opener?.focus({ preventScroll: true })), []);
  return <Dialog class="asking" {...props} />;
}
