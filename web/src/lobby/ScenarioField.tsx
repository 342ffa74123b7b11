import type { ScenarioInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Segments } from "../ui/Segments.tsx";
import { Select } from "../ui/Select.tsx";
import { isNarrow } from "../ui/screen.ts";

const MOST_IN_SIGHT = 12;
/** With more named ones than this, all share the list, and so they do on a phone. */
const MOST_WAYS = 4;

interface Props {
  scenarios: ScenarioInfo[];
  value: string;
  onChange: (id: string) => void;
}

/** The scenarios that a pack's owner has made stand apart from the game's. */
export function ScenarioField({ scenarios, value, onChange }: Props) {
  const made = scenarios.filter((each) => each.made).map(({ id, name }) => ({ id, label: name }));
  const own = scenarios.filter((each) => !each.made);
  if (!made.length) return <OwnScenarios scenarios={own} value={value} onChange={onChange} />;
  const isMade = made.some(({ id }) => id === value);
  const values = [{ id: isMade ? (own[0]?.id ?? "") : value, label: t().packs.usual }, ...made];
  const Field = values.length > MOST_IN_SIGHT ? Select : Segments<string>;
  return (
    <>
      <Field label={t().packs.made} values={values} value={value} onChange={onChange} />
      {!isMade && <OwnScenarios scenarios={own} value={value} onChange={onChange} />}
    </>
  );
}

/** Of many scenarios, those with a name of their own lead, and the numbered ones share a list. */
function OwnScenarios({ scenarios, value, onChange }: Props) {
  const all = scenarios.map(({ id, name }) => ({ id, label: name }));
  const numbered = all.length > MOST_IN_SIGHT ? all.filter(({ id }) => /\/\d+$/.test(id)) : [];
  const chosen = numbered.find(({ id }) => id === value);
  const standIn = chosen ?? numbered[0];
  const words = t().lobby;
  const ways = all.filter((each) => !numbered.includes(each));
  if ((all.length > MOST_IN_SIGHT || isNarrow.value) && ways.length > MOST_WAYS) {
    return <Select label={words.scenario} values={all} value={value} onChange={onChange} />;
  }
  if (standIn) ways.push({ id: standIn.id, label: words.oneScenario });
  return (
    <>
      <Segments
        label={standIn ? words.way : words.scenario}
        values={ways}
        value={value}
        onChange={onChange}
      />
      {chosen && <Select label={words.scenario} values={numbered} value={value} onChange={onChange} />}
    </>
  );
}
