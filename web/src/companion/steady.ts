/** What keeps the page from moving under a finger. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** Each tab comes back as it was left, unless another block now `leads` it: a new phase starts at its top. */
export function useScrolls(tab: string, leads?: string) {
  const ref = useRef<HTMLElement>(null);
  const places = useRef<Record<string, { leads?: string; top: number }>>({}).current;
  useLayoutEffect(() => {
    const left = places[tab];
    ref.current?.scrollTo(0, left && left.leads === leads ? left.top : 0);
  }, [tab, leads]);
  const onScroll = () => {
    places[tab] = { leads, top: ref.current?.scrollTop ?? 0 };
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
