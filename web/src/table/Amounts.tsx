import type { Action } from "../api/types.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";

/** A row of numbers for each set of a menu's actions that differ only by one. */
export function Amounts({ actions }: { actions: Action[] }) {
  const table = useTable();
  const headings = [...new Set(actions.flatMap(({ amount }) => amount?.heading ?? []))];
  return (
    <>
      {headings.map((heading) => (
        <fieldset key={heading} class="amounts">
          <legend>{heading}</legend>
          {actions
            .filter(({ amount }) => amount?.heading === heading)
            .map((action) => (
              <button
                key={action.label}
                type="button"
                class={classes("button", { advised: action === table.gesture.advised.value })}
                aria-label={action.label}
                onClick={() => table.play(action)}
              >
                {action.amount?.n}
              </button>
            ))}
        </fieldset>
      ))}
    </>
  );
}
