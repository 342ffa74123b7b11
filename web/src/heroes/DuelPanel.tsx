import type { Die, Duel, Note } from "../api/types.ts";
import { useAvoid } from "../board/useAvoid.ts";
import { Forecasts } from "../cards/Forecasts.tsx";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { Counter } from "../table/Counter.tsx";
import { classes } from "../ui/classes.ts";
import { Step } from "../ui/Step.tsx";
import { AtHand } from "./AtHand.tsx";
import { FighterView } from "./FighterView.tsx";
import { Melee } from "./Melee.tsx";
import { Pips } from "./Pips.tsx";
import { useAiming } from "./picking.ts";

/** A hero's fight, at the foot of the board and just above its buttons. */
export function DuelPanel({ duel }: { duel: Duel }) {
  const { title, fighters, dice = [], terms = [], total, text, forecasts, notes, over } = duel;
  const { party = [], row = [], conditions } = duel;
  const { camera, gesture, connection } = useTable();
  const things = [...dice, ...party, ...row];
  const aimed = things.some(({ id }) => id === gesture.aim.value) && gesture.preview.value?.label;
  return (
    <section ref={useAvoid(camera)} class={classes("duel", { over })} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Conditions notes={conditions} />
        {row.length > 0 && <Melee duel={duel} />}
      </header>
      {fighters.map((fighter, side) => (
        <FighterView key={side} fighter={fighter} />
      ))}
      <div class="roll">
        <div class="dice">
          {dice.map((die) => (
            <Thrown key={die.id} die={die} />
          ))}
        </div>
        <div class="counters">
          {terms.map((stat) => (
            <Counter stat={stat} />
          ))}
        </div>
        {total && (
          <b key={dice.map(({ id }) => id) + total} class="total">
            {total}
          </b>
        )}
        <p aria-live="polite">{aimed || text}</p>
      </div>
      <footer>
        <div>
          <Forecasts forecasts={forecasts} />
          <Notes notes={notes} />
        </div>
        {connection.playback.caption.value?.cue?.duel && !over ? (
          <Step glyph="skip" label={t().clash.skip} onClick={() => connection.playback.skipToResult()} />
        ) : (
          !over && <AtHand />
        )}
      </footer>
    </section>
  );
}

function Conditions({ notes = [] }: { notes?: Note[] }) {
  return (
    <div class="conditions">
      {notes.map(({ title = "", text, icon = "", rule }) => (
        <button type="button" {...explains({ face: { title, icon, kind: "", notes: [{ text, rule }] } })}>
          <Icon name={icon} /> {title}
        </button>
      ))}
    </div>
  );
}

function Thrown({ die: { id, label, tone } }: { die: Die }) {
  const { actions, pick, attributes } = useAiming(id);
  return (
    <button
      type="button"
      class="die"
      disabled={!actions}
      data-die={id}
      data-tone={tone}
      aria-label={actions?.[0]?.label ?? t().duel.die(label)}
      {...attributes}
      {...explains(undefined, pick)}
    >
      <Pips label={label} />
    </button>
  );
}
