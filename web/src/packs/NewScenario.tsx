import { useState } from "preact/hooks";
import type { Labelled, PackSummary } from "../api/types.ts";
import { w } from "../i18n/workshop.ts";
import { packChosenFor } from "../lobby/choice.ts";
import { NAME_LENGTH } from "../lobby/SeatRow.tsx";
import { Question } from "../ui/Question.tsx";
import { Select } from "../ui/Select.tsx";
import { useCalls } from "./calls.ts";
import { PACK_NAME_LENGTH } from "./PackTools.tsx";
import { Refusal, useRequest } from "./Problems.tsx";

interface Props {
  game: string;
  base: Labelled;
  /** Those that could hold it. A new one is offered too, unless the choice is `settled`. */
  packs: PackSummary[];
  settled?: boolean;
  onClose: () => void;
}

export function NewScenarioDialog({ game, base, packs, settled, onClose }: Props) {
  const [calls, { run, failure }] = [useCalls(), useRequest()];
  const usual = packs.find(({ name }) => name === packChosenFor(game).value) ?? packs[0];
  const [pack, setPack] = useState(usual?.id ?? "");
  const [name, setName] = useState("");

  const make = (form: FormData) =>
    run(async () => {
      const holder = pack || (await calls.create({ game, name: `${form.get("pack") || name}` })).id;
      const { table, id } = await calls.makeScenario(holder, { base: base.id, name });
      // It has just been named, so it opens at what comes next: its set-up.
      const part = (await calls.row({ pack: holder, table, id })).links[1] ?? { table, id };
      if (settled) onClose();
      calls.go({ pack: holder, table: part.table, row: part.id });
    });

  const words = w().scenario;
  return (
    <Question verb={words.make} onAnswer={make} onClose={onClose}>
      <p>{words.help(base.label)}</p>
      <label class="field">
        <span>{words.name}</span>
        <input
          value={name}
          maxLength={NAME_LENGTH}
          required
          autofocus
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {!settled && packs.length > 0 && (
        <Select
          label={words.pack}
          values={[...packs.map(({ id, name }) => ({ id, label: name })), { id: "", label: w().pack.new }]}
          value={pack}
          onChange={setPack}
        />
      )}
      {!pack && (
        <label class="field">
          <span>{words.newPack}</span>
          <input name="pack" placeholder={name} maxLength={PACK_NAME_LENGTH} />
        </label>
      )}
      <Refusal failure={failure} />
    </Question>
  );
}

/** Picks the scenario to start from, then asks as the lobby's link does. */
export function MakeScenario({ pack, bases }: { pack: PackSummary; bases: Labelled[] }) {
  const [chosen, setChosen] = useState(bases[0]?.id ?? "");
  const [isOpen, setOpen] = useState(false);
  const [base, calls] = [bases.find(({ id }) => id === chosen), useCalls()];
  if (!base) return null;
  const open = () => (pack.name ? setOpen(true) : calls.go({ from: base.id }));
  return (
    <div class="fields ends">
      <Select label={w().scenario.base} values={bases} value={chosen} onChange={setChosen} />
      <button type="button" class="button primary" onClick={open}>
        {w().scenario.fromThis}
      </button>
      {isOpen && (
        <NewScenarioDialog
          game={pack.game}
          base={base}
          packs={[pack]}
          settled
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
