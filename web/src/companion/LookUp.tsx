import { useState } from "preact/hooks";
import type { Finding } from "../api/types.ts";
import { Sheet } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { PackCaveat } from "../rules/PackCaveat.tsx";
import { Prose } from "../rules/Prose.tsx";
import { ALL_RULES, showRule } from "../rules/RuleLink.tsx";
import { Source } from "../rules/Source.tsx";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";

const LONGEST_QUERY = 80;

interface Props {
  find: (query: string) => Promise<Finding[]>;
  pack: string;
  autofocus?: boolean;
}

/** It searches as one types. The last findings stay until the next arrive. */
export function LookUp({ find, pack, autofocus }: Props) {
  const [typed, setTyped] = useState("");
  const query = typed.trim();
  const { data: findings, failure } = useFetched(async () => (query ? find(query) : null), [query]);
  const words = t().rules;
  return (
    <div class="look-up">
      <input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        maxLength={LONGEST_QUERY}
        autocapitalize="off"
        autofocus={autofocus}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {failure && <FailureText failure={failure} />}
      <p class="help" role="status">
        {findings
          ? findings.length
            ? t().companion.found(findings.length)
            : words.noMatch
          : t().companion.lookUpHelp}
      </p>
      {findings?.some((finding) => finding.number) && <PackCaveat pack={pack} />}
      {findings?.map((finding, place) => (
        <Found key={place} finding={finding} />
      ))}
      <button type="button" class="button" onClick={() => showRule(ALL_RULES)}>
        <Glyph name="book" />
        {t().companion.browse}
      </button>
    </div>
  );
}

function Found({ finding }: { finding: Finding }) {
  const { number, title, text, face } = finding;
  const mark = <Source rule={finding} />;
  if (face) {
    return (
      <div class="finding">
        <Sheet subject={{ face }} />
        {mark}
      </div>
    );
  }
  return (
    <article class="finding">
      <h2>
        <span class="rule-number">{number}</span> {title} {mark}
      </h2>
      <Prose text={text} />
    </article>
  );
}
