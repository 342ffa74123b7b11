import type { Rule } from "../api/types.ts";
import { t } from "../i18n/language.ts";

/** Whose rule it is, and where the booklet treats its subject. */
export function Source({ rule: { source, place } }: { rule: Pick<Rule, "source" | "place"> }) {
  const { sources, inBooklet } = t().rules;
  return (
    <span class="rule-source">
      {!(place && source === "booklet") && <span class={`tag ${source}`}>{sources[source]}</span>}
      {place && <span class="tag booklet">{inBooklet(place)}</span>}
    </span>
  );
}
