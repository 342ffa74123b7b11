import { api } from "../../api/http.ts";
import { Prose } from "../../rules/Prose.tsx";
import { Source } from "../../rules/Source.tsx";
import { useFetched } from "../../ui/useFetched.ts";
import { usePhone } from "../phone.ts";

/** The rule that an entry would break, in full. */
export function QuotedRule({ number }: { number: string }) {
  const { game } = usePhone().state;
  const { data: rule } = useFetched(() => api.rule(game, number), [number]);
  if (!rule) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <blockquote class="quoted-rule" tabIndex={0}>
      <b>{rule.title}</b> <Source rule={rule} />
      <Prose text={rule.text} />
    </blockquote>
  );
}
