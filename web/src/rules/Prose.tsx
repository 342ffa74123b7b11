import type { Reference } from "../api/types.ts";
import { RuleLink } from "./RuleLink.tsx";

/** A rule's number, with the signs that must stay on its line. */
const CITATION = /(\(?\b[A-Z]+-\d+\b[).,]*)/;
const NUMBER = /([A-Z]+-\d+)/;

/** Paragraphs in which the numbers of rules are links. With no reference, all that looks like one is. */
export function Prose({ text, reference }: { text: string; reference?: Reference }) {
  const linked = (part: string) => {
    const [before, number, after] = part.split(NUMBER);
    const isRule =
      reference?.chapters.some(({ rules }) => rules.some((rule) => rule.number === number)) ?? true;
    if (!isRule) return part;
    return (
      <span class="citation">
        {before}
        <RuleLink rule={number} />
        {after}
      </span>
    );
  };
  return (
    <>
      {text.split("\n\n").map((paragraph) => (
        <p key={paragraph}>
          {paragraph.split(CITATION).map((part, index) => (index % 2 ? linked(part) : part))}
        </p>
      ))}
    </>
  );
}
