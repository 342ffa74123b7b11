import { useEffect } from "preact/hooks";
import type { Table } from "./table.ts";

/** Where a question is answered, the nearest first. The arrows reach the board from all but a gallery. */
const PLACES = [".gallery", ".shop", ".town", ".prompt"];

const find = (selector: string) => document.querySelector<HTMLElement>(`.table ${selector}`);

/** A pressed button takes the focus away with it, and Tab would start again some fifty stops from the answers. */
export function useFocusRescue(table: Table): void {
  const { state, connection, gesture } = table;
  useEffect(() => {
    const focused = document.activeElement;
    const hasTargets = [...gesture.starts.value.keys()].some((id) => table.spot(id));
    const isIdleBoard = focused === find(".world") && table.actions.value.length > 0 && !hasTargets;
    const isCovered = find(".gallery") && find(".town")?.contains(focused);
    if (focused === document.body || isIdleBoard || isCovered)
      PLACES.map(find).find(Boolean)?.focus({ preventScroll: true });
  }, [state.decision?.id, connection.settled.value, gesture.begun.value]);
}
