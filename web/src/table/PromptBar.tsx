import type { Action } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { UndoTools } from "../takeback/UndoTools.tsx";
import { classes } from "../ui/classes.ts";
import { Step } from "../ui/Step.tsx";
import { SeatBadge } from "../ui/seats.tsx";
import { Tool } from "../ui/Tool.tsx";
import { Recipients } from "./Recipients.tsx";
import { Result } from "./Result.tsx";

/** The one line that says whose turn it is and what is wanted, with the buttons that answer it. */
export function PromptBar() {
  const { state, scene, prompt, connection, actions } = useTable();
  const caption = connection.playback.caption.value;
  const waitedFor = state.decision ? state.seat : state.seats.findIndex((seat) => seat.waited_for);
  const seat = caption ? caption.seat : waitedFor;
  return (
    <div class={classes("prompt-bar", { mine: actions.value.length })}>
      {/* Not among the answers: a click that came too late would play one. */}
      {caption && <Step glyph="skip" label={t().table.skip} onClick={() => connection.playback.skip()} />}
      {seat != null && seat >= 0 && <SeatBadge seat={seat} />}
      <p class="prompt">
        <span role="status">{caption?.text || prompt.value}</span>{" "}
        {!caption && <RuleLink rule={scene.prompt_rule} />}
      </p>
      <div class="prompt-buttons">
        {state.seat === null && <span class="tag spectating">{t().table.spectating}</span>}
        <Buttons />
        {connection.isQuiet(state.seat) && !state.outcome && (
          <Tool glyph="quiet" label={t().table.askAgain} onClick={() => connection.keepQuiet(state, false)} />
        )}
        <UndoTools />
      </div>
    </div>
  );
}

function Buttons() {
  const { state, scene, gesture, connection, actions } = useTable();

  const words = t().table;
  if (connection.playback.playing.value && !connection.settled.value) return null;
  if (scene.result) return <Result result={scene.result} />;
  const confirmable = gesture.armed.value || gesture.suggestion.value;
  const begun = gesture.begun.value;
  return (
    <>
      {begun && <Step glyph="close" label={t().back} onClick={() => gesture.back()} />}
      <Recipients />
      {gesture.turnable.value && (
        <Step glyph="rotate" label={words.rotate} shortcut="R" onClick={() => gesture.turn(1)} />
      )}
      {confirmable && <Step glyph="check" label={words.confirm} onClick={() => gesture.confirm()} />}
      {!begun && actions.value.some(({ routine }) => routine) && (
        <Step glyph="quiet" label={words.keepQuiet} onClick={() => connection.keepQuiet(state, true)} />
      )}
      {!begun &&
        actions.value
          .filter(({ picks }) => !picks?.length)
          .map((action) => <ActionButton key={action.choices.join()} action={action} />)}
    </>
  );
}

let lastPressed = "";

/** The second half of a double click may land on the button that took the place of the first. */
function isMeant(event: MouseEvent, action: Action): boolean {
  if (event.detail > 1 && action.label !== lastPressed) return false;
  lastPressed = action.label;
  return true;
}

function ActionButton({ action }: { action: Action }) {
  const table = useTable();
  // Passing is the natural thing to do, unless there is something to click on the board.
  const onBoard = [...table.gesture.starts.value.keys()].some((id) => table.spot(id));
  const others = table.actions.value.filter((other) => other !== action);
  const primary = !others.length || (action.role === "pass" && !onBoard);
  const twin = others.some(({ choices }) => choices.join() === action.choices.join());
  return (
    <button
      type="button"
      class={classes("button", { primary, twin })}
      data-role={action.role ?? "act"}
      onClick={(event) => isMeant(event, action) && table.gesture.press(action)}
    >
      {action.icon && <Icon name={action.icon} />}
      {action.label}
      {action.role === "pass" && <kbd>{t().table.spaceKey}</kbd>}
    </button>
  );
}
