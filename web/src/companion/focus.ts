import { useEffect, useRef } from "preact/hooks";
import { usePhone } from "./phone.ts";

/**
 * An entry often removes the button that made it, and a keyboard would start again from the top of the page.
 * After a chore of its own, it lands on the next step. After anything else it lands on the open tab, where
 * an Enter that was meant for the old button does nothing.
 */
export function useFocusRescue() {
  const { state, own, taps } = usePhone();
  const page = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  const lastOwn = useRef(own.value);
  useEffect(() => {
    const note = ({ type }: Event) => {
      byKeyboard.current = type === "keydown";
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, note, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (taps.current) return;
    const isOwn = lastOwn.current !== own.value;
    lastOwn.current = own.value;
    if (!byKeyboard.current || document.activeElement !== document.body) return;
    const find = (selector: string) => page.current?.querySelector<HTMLElement>(selector);
    ((isOwn && find(".at-thumb .action")) || find("main"))?.focus({ preventScroll: true });
  }, [state, taps.current]);
  return page;
}
