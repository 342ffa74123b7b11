import type { Squad } from "../api/types.ts";
import { Forecasts } from "../cards/Forecasts.tsx";
import { t } from "../i18n/language.ts";
import {
  choicesOf,
  groupOf,
  isEnough,
  type PartyAction,
  present,
  type Wish,
  without,
} from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { useFetched } from "../ui/useFetched.ts";
import { Squads } from "./Squads.tsx";

interface Props {
  action: PartyAction;
  wish: Wish;
  /** All who were asked to go, if some of them may be unable to. */
  asked?: Squad[];
}

/** Who would really go, and with what odds. */
export function Prospect({ action, wish, asked }: Props) {
  const { party, forecasts } = action;
  const [group, words] = [groupOf(party, wish), t().party];
  if (!isEnough(party, group)) {
    return (
      <p class="idle-aim">{asked ? words.tooFew(party.least) : words.between(party.least, party.most)}</p>
    );
  }
  const staying = present(without(asked ?? [], group));
  const partial = party.foreseen && present(without(party.squads, group)).length > 0;
  const choices = choicesOf(action, group);
  return (
    <>
      {asked && (
        <p class="going">
          <span>{words.going}</span> <Squads squads={group} />
          {staying.length > 0 && (
            <span class="staying">
              {words.staying} <Squads squads={staying} />
            </span>
          )}
        </p>
      )}
      {partial ? <Fetched key={choices.join()} choices={choices} /> : <Forecasts forecasts={forecasts} />}
    </>
  );
}

function Fetched({ choices }: { choices: string[] }) {
  const { connection } = useTable();
  const { data, failure } = useFetched(() => connection.foresee(choices));
  if (data) return <Forecasts forecasts={data} />;
  return <p class="help reckoning">{failure ? t().party.noOdds : t().party.reckoning}</p>;
}
