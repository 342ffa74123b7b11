import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../board/geometry.ts";
import { dragged } from "../play/dragging.ts";
import { useTable } from "../play/table.ts";
import { ActionMenu } from "../table/ActionMenu.tsx";

const GAP = 8;

/** The menu of a hero's card. It opens beside the card or, on a small screen, over the buttons. */
export function ItemMenu() {
  const { item } = useTable();
  const frame = useRef<HTMLDivElement>(null);
  const shown = item.value !== undefined && !dragged.value;

  useLayoutEffect(() => {
    const picked = ".item [aria-pressed=true]";
    const card = document.querySelector(`${picked}:hover`) ?? document.querySelector(picked);
    if (!card || !frame.current) return;
    const [{ left, right, top }, { offsetWidth, offsetHeight, style }] = [
      card.getBoundingClientRect(),
      frame.current,
    ];
    // The places where the card could go must stay in sight.
    const beside = (card.closest(".hero-desk")?.getBoundingClientRect().right ?? right) + GAP;
    const x = beside + offsetWidth < innerWidth ? beside : left - offsetWidth - GAP;
    style.setProperty("--left", `${x}px`);
    style.setProperty("--top", `${clamp(top - 2 * GAP, GAP, innerHeight - offsetHeight - GAP)}px`);
  }, [item.value, shown]);

  return shown ? (
    <div ref={frame} class="item-menu">
      <ActionMenu />
    </div>
  ) : null;
}
