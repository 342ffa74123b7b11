import { glowOf } from "../play/gesture.ts";
import { useTable } from "../play/table.ts";

/** Makes an element answer for some ids, its own first, to a click and to what is dropped on it. */
export function usePicking(ids: string[]) {
  const { gesture } = useTable();
  const [own = ""] = ids;
  const target = gesture.picks.value.length ? ids.find((id) => gesture.targets.value.has(id)) : undefined;
  // Once something is in hand, only the places for it glow.
  const actions = gesture.targets.value.get(target ?? own);
  return {
    // A menu has already said what the second pick does, so a finger need not confirm it.
    pick: () => gesture.pick(target ? [target] : [own], false),
    attributes: {
      "data-glow": glowOf(actions),
      "data-target": target,
      "data-aimed": target !== undefined && target === gesture.aim.value,
      "aria-pressed": gesture.picks.value[0] === own,
    },
  };
}

/** The same for a whole inventory or shop, which only takes what is in hand. */
export function useDropping(id = "") {
  const { gesture } = useTable();
  if (!gesture.picks.value.length || !gesture.targets.value.has(id)) return {};
  return {
    "data-target": id,
    "data-aimed": gesture.aim.value === id,
    onClick: ({ target }: MouseEvent) => (target as Element).closest("button") || gesture.pick([id], false),
  };
}

/** The same for a thing in a duel. A mouse previews its action, and so does a finger's first tap. */
export function useAiming(id: string) {
  const { gesture } = useTable();
  const hover = (ids: string[]) => (event: PointerEvent) => {
    if (event.pointerType === "mouse") gesture.hovered.value = ids;
  };
  const actions = gesture.targets.value.get(id);
  return {
    actions,
    pick: (byTouch: boolean) => Boolean(actions) && gesture.pick([id], byTouch),
    attributes: {
      "data-glow": glowOf(actions),
      "data-target": actions && id,
      "data-aimed": gesture.aim.value === id,
      onPointerMove: hover([id]),
      onPointerOut: hover([]),
    },
  };
}
