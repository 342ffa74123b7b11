import { useState } from "preact/hooks";
import type { Attempt, OddsTable } from "../api/types.ts";
import { percent, t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { glowOf } from "../play/gesture.ts";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { Figures } from "./Figures.tsx";

/** The best pairings, which fit on a phone. The others are a click away. */
const AT_FIRST = 6;

export function OddsGrid({ odds: { goals, pairings } }: { odds: OddsTable }) {
  const [all, setAll] = useState(false);
  const words = t().town;
  return (
    <>
      <table class="odds-grid">
        <thead>
          <tr>
            <th scope="col">{words.fighters}</th>
            {goals.map(({ title, text }) => (
              <th scope="col">
                <b>{title}</b> {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pairings.slice(0, all ? undefined : AT_FIRST).map(({ members, strength, attempts }) => (
            <tr key={attempts[0]?.id}>
              <th scope="row">
                <span class="pairing">
                  <span>
                    {members.map(({ icon, label, tone }) => (
                      <span class="member" data-tone={tone}>
                        <Icon name={icon} /> {label}
                      </span>
                    ))}
                  </span>
                  <Figures stats={[strength]} />
                </span>
              </th>
              {attempts.map((attempt) => (
                <Chance key={attempt.id} attempt={attempt} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!all && pairings.length > AT_FIRST && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {words.allPairings(pairings.length)}
        </button>
      )}
    </>
  );
}

function Chance({ attempt: { id, chance } }: { attempt: Attempt }) {
  const { gesture } = useTable();
  const actions = gesture.starts.value.get(id);
  return (
    <td>
      <button
        type="button"
        data-option={id}
        data-glow={glowOf(actions)}
        style={{ "--chance": chance }}
        title={actions?.[0]?.label}
        aria-disabled={!actions}
        aria-pressed={gesture.armed.value === id}
        {...explains(undefined, (byTouch) => gesture.pick([id], byTouch))}
      >
        {percent(chance)}
      </button>
    </td>
  );
}
