import { useEffect, useRef } from "preact/hooks";
import type { Reference, Rule } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { classes } from "../ui/classes.ts";
import { Prose } from "./Prose.tsx";
import { openRule } from "./RuleLink.tsx";
import { Source } from "./Source.tsx";

/** Lower case without accents, as people type on a phone. */
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function Chapters({ reference, search }: { reference: Reference; search: string }) {
  const matches = ({ number, title, text, place }: Rule) =>
    plain(`${number} ${title} ${text} ${place}`).includes(plain(search));
  const chapters = reference.chapters
    .map(({ title, rules }) => ({ title, rules: rules.filter(matches) }))
    .filter(({ rules }) => rules.length);
  return (
    <>
      {!chapters.length && <p>{t().rules.noMatch}</p>}
      {chapters.map(({ title, rules }) => (
        <section key={title} class="chapter">
          <h3>{title}</h3>
          {rules.map((rule) => (
            <Entry
              key={rule.number}
              rule={rule}
              reference={reference}
              sought={!search && rule.number === openRule.value}
            />
          ))}
        </section>
      ))}
    </>
  );
}

function Entry({ rule, reference, sought }: { rule: Rule; reference: Reference; sought: boolean }) {
  const entry = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!sought) return;
    entry.current?.focus({ preventScroll: true });
    entry.current?.scrollIntoView({ block: "center" });
  }, [sought]);
  return (
    <article ref={entry} class={classes("rule", { sought })} tabIndex={-1}>
      <h4>
        <span class="rule-number">{rule.number}</span> {rule.title} <Source rule={rule} />
      </h4>
      <Prose text={rule.text} reference={reference} />
    </article>
  );
}
