import { useState } from "preact/hooks";
import type { Encounter, Option } from "../api/types.ts";
import { Card } from "../cards/Card.tsx";
import { Dice } from "../cards/Dice.tsx";
import { Notes, Stats } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { glowOf } from "../play/gesture.ts";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { SeatBadge } from "../ui/seats.tsx";
import { Figures } from "./Figures.tsx";
import { OddsGrid } from "./OddsGrid.tsx";

/** What is being resolved. It can be put aside for a look at the town. */
export function EncounterPanel({ encounter }: { encounter: Encounter }) {
  const { seat, title, face, notes, terms, dice, text, options = [], odds } = encounter;
  const [peeking, setPeeking] = useState(false);
  return (
    <div class={classes("gallery", { peeking, slight: !options.length && !odds })} tabIndex={-1}>
      <section class="encounter" aria-label={title}>
        {face && (
          <button type="button" class="card-button" {...explains({ face })}>
            <Card face={face} />
          </button>
        )}
        <div class="encounter-body">
          <h2>
            <SeatBadge seat={seat} /> {title}
          </h2>
          <Notes notes={notes} />
          <Stats stats={terms} />
          <Dice dice={dice} />
          {text && <p class="roll-total">{text}</p>}
          {odds && <OddsGrid odds={odds} />}
          <div class="answer-tiles">
            {options.map((option) => (
              <OptionTile key={option.id} option={option} />
            ))}
          </div>
        </div>
      </section>
      <button type="button" class="button" onClick={() => setPeeking(!peeking)}>
        {peeking ? t().town.resume : t().town.see}
      </button>
    </div>
  );
}

function OptionTile({ option: { id, title, icon, text, pay, get } }: { option: Option }) {
  const { gesture } = useTable();
  const glow = glowOf(gesture.starts.value.get(id));
  return (
    <button
      type="button"
      class="answer-tile"
      data-option={id}
      data-icon={icon}
      data-glow={glow}
      aria-disabled={!glow}
      onClick={() => gesture.pick([id], false)}
    >
      {pay?.length && get?.length ? (
        <span class="exchange">
          <Figures stats={pay} />
          <span role="img" aria-label={t().town.gives}>
            →
          </span>
          <Figures stats={get} />
        </span>
      ) : (
        <Icon name={icon} />
      )}
      <b>{title}</b>
      {text && <span>{text}</span>}
    </button>
  );
}
