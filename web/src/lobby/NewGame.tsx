import { useState } from "preact/hooks";
import type { Labelled, ScenarioInfo } from "../api/types.ts";
import { WrittenOption } from "../builder/WrittenOption.tsx";
import { t } from "../i18n/language.ts";
import { Options, PlayersField } from "./Choices.tsx";
import { SeatRow } from "./SeatRow.tsx";
import { SetUpForm } from "./SetUpForm.tsx";
import { NO_WISHES, settle, startGame, type Wishes } from "./setup.ts";

interface Props {
  scenario: ScenarioInfo;
  bots: Labelled[];
}

export function NewGame({ scenario, bots }: Props) {
  const [wishes, setWishes] = useState(NO_WISHES);
  const wish = (change: Partial<Wishes>) => setWishes({ ...wishes, ...change });
  const { options, values, seats, cooperative } = settle(scenario, wishes);

  const written = options
    .filter((option) => option.written)
    .map((option) => (
      <WrittenOption
        key={`${scenario.pack}/${scenario.id}/${option.id}`}
        option={option}
        setting={{ scenario: scenario.id, pack: scenario.pack, players: seats.length, options: values }}
      />
    ));

  const words = t().lobby;
  return (
    <SetUpForm scenario={scenario} verb={words.play} onStart={() => startGame(scenario, wishes)}>
      <PlayersField scenario={scenario} wishes={wishes} wish={wish} />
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
      <Options scenario={scenario} wishes={wishes} wish={wish} />
    </SetUpForm>
  );
}
