import { useState } from "preact/hooks";
import type { Labelled, OptionInfo, ScenarioInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Segments } from "../ui/Segments.tsx";
import { Select } from "../ui/Select.tsx";
import { NAME_LENGTH, SeatRow } from "./SeatRow.tsx";
import { NO_WISHES, settle, startGame, type Wishes } from "./setup.ts";

/** A scenario lists its main options first. The rest are tucked away. */
const OPTIONS_IN_SIGHT = 2;
const MOST_SEGMENTS = 3;

interface Props {
  scenario: ScenarioInfo;
  cooperative: boolean;
  bots: Labelled[];
}

export function NewGame({ scenario, cooperative, bots }: Props) {
  const [wishes, setWishes] = useState(NO_WISHES);
  const [starting, setStarting] = useState(false);
  const wish = (change: Partial<Wishes>) => setWishes({ ...wishes, ...change });
  const { options, valueFor, seats } = settle(scenario, wishes);

  const start = async (event: Event) => {
    event.preventDefault();
    setStarting(true);
    await startGame(scenario, wishes);
    setStarting(false);
  };

  const field = (option: OptionInfo) => {
    const [only, other] = option.values;
    if (only && !other) {
      return (
        <p key={option.id} class="field fact">
          <span>{option.label}</span> {only.label}
        </p>
      );
    }
    const Field = option.values.length > MOST_SEGMENTS ? Select : Segments<string>;
    return (
      <Field
        key={option.id}
        label={option.label}
        values={option.values}
        value={valueFor(option)}
        onChange={(value: string) => wish({ options: { ...wishes.options, [option.id]: value } })}
      />
    );
  };

  const words = t().lobby;
  const counts = scenario.setups.map(({ players: id }) => ({
    id,
    label: id > 1 ? String(id) : t().shelf.solo,
  }));
  return (
    <form onSubmit={start}>
      <div>
        <h3>{scenario.name}</h3>
        <p class="help">{scenario.blurb}</p>
      </div>
      {counts.length > 1 && (
        <Segments
          label={words.players}
          values={counts}
          value={seats.length}
          onChange={(players) => wish({ players })}
        />
      )}
      <fieldset class="field">
        <legend>{cooperative && seats.length > 1 ? t().shelf.yourTeam : words.seats}</legend>
        {seats.map((seat, index) => (
          <SeatRow
            key={index}
            index={index}
            seat={seat}
            bots={bots}
            onChange={(seat) => wish({ seats: { ...wishes.seats, [index]: seat } })}
          />
        ))}
      </fieldset>
      {options.length > 0 && <div class="fields">{options.slice(0, OPTIONS_IN_SIGHT).map(field)}</div>}
      <details>
        <summary>{words.moreOptions}</summary>
        <div class="fields">
          {options.slice(OPTIONS_IN_SIGHT).map(field)}
          <label class="field">
            <span>{words.gameName}</span>
            <input
              maxLength={NAME_LENGTH}
              value={wishes.name}
              onInput={(event) => wish({ name: event.currentTarget.value })}
            />
          </label>
        </div>
      </details>
      <button type="submit" class="button primary large" disabled={starting}>
        {words.play}
      </button>
    </form>
  );
}
