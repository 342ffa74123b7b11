import { useState } from "preact/hooks";
import type { Labelled, ScenarioInfo } from "../api/types.ts";
import { WrittenOption } from "../builder/WrittenOption.tsx";
import { t } from "../i18n/language.ts";
import { Segments } from "../ui/Segments.tsx";
import { OptionField } from "./OptionField.tsx";
import { NAME_LENGTH, SeatRow } from "./SeatRow.tsx";
import { NO_WISHES, settle, startGame, type Wishes } from "./setup.ts";

/** A scenario lists its main options first. The rest are tucked away. */
const OPTIONS_IN_SIGHT = 2;

interface Props {
  scenario: ScenarioInfo;
  bots: Labelled[];
}

export function NewGame({ scenario, bots }: Props) {
  const [wishes, setWishes] = useState(NO_WISHES);
  const [starting, setStarting] = useState(false);
  const wish = (change: Partial<Wishes>) => setWishes({ ...wishes, ...change });
  const { options, applies, valueFor, values, seats, cooperative } = settle(scenario, wishes);

  const start = async (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const refused = event.currentTarget.querySelector<HTMLElement>("[data-refused]");
    if (refused) return refused.click();
    setStarting(true);
    await startGame(scenario, wishes);
    setStarting(false);
  };

  const fields = options
    .filter((option) => applies(option) && !option.written)
    .map((option) => (
      <OptionField
        key={option.id}
        option={option}
        value={valueFor(option)}
        onChange={(value) => wish({ options: { ...wishes.options, [option.id]: value } })}
      />
    ));

  const written = options
    .filter((option) => option.written)
    .map((option) => (
      <WrittenOption
        key={`${scenario.id}/${option.id}`}
        option={option}
        setting={{ scenario: scenario.id, players: seats.length, options: values }}
      />
    ));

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
      {written.length > 0 && <div class="fields">{written}</div>}
      {fields.length > 0 && <div class="fields">{fields.slice(0, OPTIONS_IN_SIGHT)}</div>}
      <details>
        <summary>{words.moreOptions}</summary>
        <div class="fields">
          {fields.slice(OPTIONS_IN_SIGHT)}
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
