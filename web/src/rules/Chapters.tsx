import { useEffect, useRef } from "preact/hooks";
import type { Reference, Rule } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { classes } from "../ui/classes.ts";
import { openRule, RuleLink } from "./RuleLink.tsx";
import { Source } from "./Source.tsx";

const RULE_NUMBER = /\b([A-Z]+-\d+)\b/;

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

/** Paragraphs in which the numbers of rules are links. With no reference, all that looks like one is. */
export function Prose({ text, reference }: { text: string; reference?: Reference }) {
  const isRule = (part: string) =>
    reference?.chapters.some(({ rules }) => rules.some((rule) => rule.number === part)) ??
    RULE_NUMBER.test(part);
  return (
    <>
      {text.split("\n\n").map((paragraph) => (
        <p key={paragraph}>
          {paragraph.split(RULE_NUMBER).map((part) => (isRule(part) ? <RuleLink rule={part} /> : part))}
        </p>
      ))}
    </>
  );
}
