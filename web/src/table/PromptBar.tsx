import { HintTool } from "../hints/HintTool.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { describeBriefly } from "../play/describing.ts";
import { useTable } from "../play/table.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { UndoTools } from "../takeback/UndoTools.tsx";
import { classes } from "../ui/classes.ts";
import { Step } from "../ui/Step.tsx";
import { SeatBadge } from "../ui/seats.tsx";
import { Tool } from "../ui/Tool.tsx";
import { Answers, areWordy } from "./Answers.tsx";
import { Recipients } from "./Recipients.tsx";
import { Result } from "./Result.tsx";

/** The one line that says whose turn it is and what is wanted, with the buttons that answer it. */
export function PromptBar() {
  const table = useTable();
  const { state, scene, prompt, connection, actions, gesture } = table;
  const [advised, thinking] = [gesture.advised.value, table.advice.awaited.value];
  const hint = advised
    ? t().hints.suggestion(describeBriefly(table, advised))
    : thinking && t().hints.thinking;
  const caption = connection.playback.caption.value;
  const waitedFor = state.decision ? state.seat : state.seats.findIndex((seat) => seat.waited_for);
  const seat = caption ? caption.seat : waitedFor;
  const wordy = !table.hasHeroes.value && areWordy(actions.value);
  return (
    <div
      class={classes("prompt-bar", {
        mine: actions.value.length,
        telling: caption,
        advised,
        thinking,
        wordy,
      })}
    >
      {/* Not among the answers: a click that came too late would play one. */}
      {caption && <Step glyph="skip" label={t().table.skip} onClick={() => connection.playback.skip()} />}
      {hint ? <Glyph name="bulb" /> : seat != null && seat >= 0 && <SeatBadge seat={seat} />}
      <p class="prompt" tabIndex={-1}>
        <span role="status">{caption?.text || hint || prompt.value}</span>{" "}
        {!caption && !hint && <RuleLink rule={scene.prompt_rule} />}
      </p>
      <div class="prompt-buttons">
        {state.seat === null && <span class="tag spectating">{t().table.spectating}</span>}
        <Buttons />
        {connection.quiet.has(state.seat) && !state.outcome && (
          <Tool glyph="quiet" label={t().table.askAgain} onClick={() => connection.keepQuiet(state, false)} />
        )}
        <HintTool />
        <UndoTools />
      </div>
    </div>
  );
}

function Buttons() {
  const { state, scene, gesture, connection, actions, told, muster, advice } = useTable();

  const words = t().table;
  if (connection.playback.playing.value && !connection.settled.value) return null;
  if (scene.result) return <Result result={scene.result} />;
  if (gesture.advised.value) {
    return (
      <>
        <Step glyph="close" label={t().back} onClick={() => gesture.reset()} />
        <Step glyph="check" label={t().hints.follow} onClick={() => advice.follow()} />
      </>
    );
  }
  const confirmable = gesture.armed.value || gesture.suggestion.value;
  const aimed = gesture.preview.value;
  const begun = gesture.begun.value;
  return (
    <>
      {begun && <Step glyph="close" label={t().back} onClick={() => gesture.back()} />}
      <Recipients />
      {gesture.turnable.value && (
        <Step glyph="rotate" label={words.rotate} shortcut="R" onClick={() => gesture.turn(1)} />
      )}
      {confirmable && (
        <Step
          glyph="check"
          label={words.confirm}
          disabled={aimed && !muster.allows(aimed)}
          onClick={() => gesture.confirm()}
        />
      )}
      {!begun && actions.value.some(({ routine }) => routine) && (
        <Step glyph="quiet" label={words.keepQuiet} onClick={() => connection.keepQuiet(state, true)} />
      )}
      {!begun && !told.value && <Answers />}
    </>
  );
}
