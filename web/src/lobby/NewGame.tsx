import { useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { Labelled, OptionInfo, ScenarioInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { sitAtNewTable } from "../route.ts";
import { Segments } from "../ui/Segments.tsx";
import { Select } from "../ui/Select.tsx";
import { attempt } from "../ui/Toast.tsx";
import { isPerson, NAME_LENGTH, type Seat, SeatRow } from "./SeatRow.tsx";

/** A scenario lists its main options first. The rest are tucked away. */
const OPTIONS_IN_SIGHT = 2;
const MOST_SEGMENTS = 3;
const USUAL_BOT = "greedy";

export function NewGame({ scenario, bots }: { scenario: ScenarioInfo; bots: Labelled[] }) {
  const [players, setPlayers] = useState(scenario.setups[0]?.players ?? 0);
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [edited, setEdited] = useState<Record<number, Seat>>({});
  const [name, setName] = useState("");
  const [starting, setStarting] = useState(false);

  const options = scenario.setups.find((setup) => setup.players === players)?.options ?? [];
  const valueFor = (option: OptionInfo) =>
    option.values.find(({ id }) => id === chosen[option.id])?.id ?? option.default;
  const seats = Array.from(
    { length: players },
    (_, seat) => edited[seat] ?? { name: "", player: seat ? USUAL_BOT : "screen" },
  );

  const start = async (event: Event) => {
    event.preventDefault();
    setStarting(true);
    const setup = {
      scenario: scenario.id,
      name,
      options: Object.fromEntries(options.map((option) => [option.id, valueFor(option)])),
      seats: seats.map((seat) => (isPerson(seat) ? "human" : seat.player)),
      seat_names: seats.map((seat) => seat.name),
      by_link: seats.flatMap(({ player }, seat) => (player === "link" ? seat : [])),
    };
    await attempt(async () => sitAtNewTable(await api.create(setup)));
    setStarting(false);
  };

  const field = (option: OptionInfo) => {
    const Field = option.values.length > MOST_SEGMENTS ? Select : Segments<string>;
    const onChange = (value: string) => setChosen({ ...chosen, [option.id]: value });
    return (
      <Field
        key={option.id}
        label={option.label}
        values={option.values}
        value={valueFor(option)}
        onChange={onChange}
      />
    );
  };

  const words = t().lobby;
  const counts = scenario.setups.map(({ players }) => ({ id: players, label: String(players) }));
  return (
    <form onSubmit={start}>
      <div>
        <h3>{scenario.name}</h3>
        <p class="help">{scenario.blurb}</p>
      </div>
      <div class="fields">
        {counts.length > 1 && (
          <Segments label={words.players} values={counts} value={players} onChange={setPlayers} />
        )}
        {options.slice(0, OPTIONS_IN_SIGHT).map(field)}
      </div>
      <fieldset class="field">
        <legend>{words.players}</legend>
        {seats.map((seat, index) => (
          <SeatRow
            key={index}
            index={index}
            seat={seat}
            bots={bots}
            onChange={(seat) => setEdited({ ...edited, [index]: seat })}
          />
        ))}
      </fieldset>
      <details>
        <summary>{words.moreOptions}</summary>
        <div class="fields">
          {options.slice(OPTIONS_IN_SIGHT).map(field)}
          <label class="field">
            <span>{words.gameName}</span>
            <input
              maxLength={NAME_LENGTH}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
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
