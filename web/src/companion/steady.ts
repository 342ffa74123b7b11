/** What keeps the page from moving under a finger. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** Each tab comes back as it was left. */
export function useScrolls(tab: string) {
  const ref = useRef<HTMLElement>(null);
  const places = useRef<Record<string, number>>({}).current;
  useLayoutEffect(() => ref.current?.scrollTo(0, places[tab] ?? 0), [tab]);
  const onScroll = () => {
    places[tab] = ref.current?.scrollTop ?? 0;
  };
  return { ref, onScroll };
}

/** A panel that keeps its height for now. A new alert or result would push − and + aside between two taps. */
export function useHeldHeight(isHeld: boolean) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (ref.current)
      ref.current.style.height = isHeld ? `${ref.current.getBoundingClientRect().height}px` : "";
  }, [isHeld]);
  return ref;
}
