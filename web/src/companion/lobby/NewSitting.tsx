import { useState } from "preact/hooks";
import { sittings } from "../../api/sittings.ts";
import type { ScenarioInfo } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Options, PlayersField } from "../../lobby/Choices.tsx";
import { NAME_LENGTH } from "../../lobby/SeatRow.tsx";
import { SetUpForm } from "../../lobby/SetUpForm.tsx";
import { NO_WISHES, settle, type Wishes } from "../../lobby/setup.ts";
import { SeatBadge, seatLetter } from "../../ui/seats.tsx";
import { attempt } from "../../ui/Toast.tsx";
import { sheetFragment, sitDown } from "../routes.ts";

/** The form is left for its set-up sheet, and found again as it was. */
const kept = new Map<string, Wishes>();

export function NewSitting({ game, scenario }: { game: string; scenario: ScenarioInfo }) {
  const [wishes, setWishes] = useState(kept.get(game) ?? NO_WISHES);
  kept.set(game, wishes);
  const wish = (change: Partial<Wishes>) => setWishes({ ...wishes, ...change });
  const { values: options, seats } = settle(scenario, wishes);

  const start = () => {
    const sitting = {
      scenario: scenario.id,
      pack: scenario.pack,
      names: seats.map(({ name }) => name),
      options,
      name: wishes.name,
    };
    return attempt(async () => sitDown(await sittings.create(sitting)));
  };

  const words = t().companion;
  return (
    <SetUpForm scenario={scenario} verb={words.start} onStart={start}>
      <PlayersField scenario={scenario} wishes={wishes} wish={wish} />
      <fieldset class="field">
        <legend>{words.names}</legend>
        <div class="player-names">
          {seats.map((seat, index) => (
            <div key={index}>
              <SeatBadge seat={index} />
              <input
                aria-label={t().lobby.seatName(seatLetter(index))}
                placeholder={t().lobby.name}
                maxLength={NAME_LENGTH}
                value={seat.name}
                onInput={({ currentTarget: { value: name } }) =>
                  wish({ seats: { ...wishes.seats, [index]: { ...seat, name } } })
                }
              />
            </div>
          ))}
        </div>
      </fieldset>
      <Options scenario={scenario} wishes={wishes} wish={wish} />
      <a
        class="button"
        href={sheetFragment({ scenario: scenario.id, pack: scenario.pack, players: seats.length, options })}
      >
        <Glyph name="printer" />
        {words.sheet}
      </a>
    </SetUpForm>
  );
}
