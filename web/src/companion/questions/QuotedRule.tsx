import { api } from "../../api/http.ts";
import { t } from "../../i18n/language.ts";
import { Prose } from "../../rules/Chapters.tsx";
import { useFetched } from "../../ui/useFetched.ts";
import { usePhone } from "../phone.ts";

/** The rule that an entry would break, in full. */
export function QuotedRule({ number }: { number: string }) {
  const { game } = usePhone().state;
  const { data: reference } = useFetched(() => api.reference(game));
  const rule = reference?.chapters.flatMap(({ rules }) => rules).find((each) => each.number === number);
  if (!reference || !rule) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <blockquote class="quoted-rule" tabIndex={0}>
      <b>{rule.title}</b> <span class={`tag ${rule.source}`}>{t().rules.sources[rule.source]}</span>
      <Prose text={rule.text} reference={reference} />
    </blockquote>
  );
}
