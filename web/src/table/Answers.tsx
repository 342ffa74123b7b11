import type { Action } from "../api/types.ts";
import { WagerLabel } from "../armies/WagerLabel.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";

/** A button for each action that has nothing to pick. */
export function Answers() {
  const buttons = useTable().actions.value.filter(({ picks }) => !picks?.length);
  return (
    <>
      {buttons.map((action) => (
        <ActionButton key={action.choices.join()} action={action} />
      ))}
    </>
  );
}

/** About as many letters as a phone's one row of answers holds, beside the tools. */
const ROW_LETTERS = 60;
const WAGER_LETTERS = 22;

export function areWordy(actions: Action[]): boolean {
  const buttons = actions.filter((action) => !action.picks?.length && !isTwin(action, actions));
  const letters = ({ label, wager }: Action) => (wager ? WAGER_LETTERS : label.length);
  return buttons.reduce((sum, action) => sum + letters(action), 0) > ROW_LETTERS;
}

/** Whether the same answer can also be picked, as a card. */
const isTwin = (action: Action, actions: Action[]) =>
  actions.some((other) => other !== action && other.choices.join() === action.choices.join());

let lastPressed = "";

/** The second half of a double click may land on the button that took the place of the first. */
function isMeant(event: MouseEvent, action: Action): boolean {
  if (event.detail > 1 && action.label !== lastPressed) return false;
  lastPressed = action.label;
  return true;
}

function ActionButton({ action }: { action: Action }) {
  const table = useTable();
  // Passing is the natural thing to do, unless the board, a spread of cards or another button invites more.
  const others = table.actions.value.filter((other) => other !== action);
  const invited =
    [...table.gesture.starts.value.keys()].some((id) => table.spot(id)) ||
    table.scene.zones.some((zone) => table.isGallery(zone)) ||
    others.some(({ picks, role = "act" }) => !picks?.length && role === "act");
  const primary = !others.length || action.party || (action.role === "pass" && !invited);
  const twin = isTwin(action, table.actions.value);
  return (
    <button
      type="button"
      class={classes("button", { primary, twin })}
      disabled={!table.muster.allows(action)}
      data-role={action.role ?? "act"}
      title={action.wager ? action.label : undefined}
      onClick={(event) => isMeant(event, action) && table.gesture.press(action)}
    >
      {action.icon && <Icon name={action.icon} />}
      {action.wager ? <WagerLabel wager={action.wager} /> : action.label}
      {action.role === "pass" && <kbd>{t().table.spaceKey}</kbd>}
    </button>
  );
}
