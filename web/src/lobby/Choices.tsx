/** The fields that a new table and a new sitting have in common. */

import type { ScenarioInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Segments } from "../ui/Segments.tsx";
import { OptionField } from "./OptionField.tsx";
import { NAME_LENGTH } from "./SeatRow.tsx";
import { settle, type Wishes } from "./setup.ts";

/** A scenario lists its main options first. The rest are tucked away. */
const OPTIONS_IN_SIGHT = 2;

interface Props {
  scenario: ScenarioInfo;
  wishes: Wishes;
  wish: (change: Partial<Wishes>) => void;
}

export function PlayersField({ scenario, wishes, wish }: Props) {
  const counts = scenario.setups.map(({ players: id }) => ({
    id,
    label: id > 1 ? String(id) : t().shelf.solo,
  }));
  if (counts.length < 2) return null;
  return (
    <Segments
      label={t().lobby.players}
      values={counts}
      value={settle(scenario, wishes).seats.length}
      onChange={(players) => wish({ players })}
    />
  );
}

export function Options({ scenario, wishes, wish }: Props) {
  const { options, applies, valueFor } = settle(scenario, wishes);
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
  const words = t().lobby;
  return (
    <>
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
    </>
  );
}
