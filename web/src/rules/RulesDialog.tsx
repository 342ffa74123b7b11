import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { Reference, Topic } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { labelled, Segments } from "../ui/Segments.tsx";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { Chapters, Prose } from "./Chapters.tsx";
import { PackCaveat } from "./PackCaveat.tsx";
import { openRule, showRule } from "./RuleLink.tsx";

/** A game's rules reference, whenever a link has opened it. */
export function RulesDialog({ game, pack = "" }: { game: string; pack?: string }) {
  useLayoutEffect(() => () => showRule(null), []);
  if (openRule.value === null) return null;
  return (
    <Dialog title={t().rules.title} class="rules" onClose={() => showRule(null)}>
      <PackCaveat pack={pack} />
      <Pages game={game} />
    </Dialog>
  );
}

function Pages({ game }: { game: string }) {
  const { data: reference, failure } = useFetched(() => api.reference(game));
  const [page, setPage] = useState<"howToPlay" | "all">("howToPlay");
  useLayoutEffect(() => {
    if (openRule.value) setPage("all");
  }, [openRule.value]);
  if (failure) return <FailureText failure={failure} />;
  if (!reference) return null;
  const { title, howToPlay, all } = t().rules;
  return (
    <>
      <Segments label={title} values={labelled({ howToPlay, all })} value={page} onChange={setPage} />
      {page === "all" ? (
        <Chapters reference={reference} />
      ) : (
        reference.how_to_play.map((topic) => <HowTo key={topic.title} topic={topic} reference={reference} />)
      )}
    </>
  );
}

function HowTo({ topic, reference }: { topic: Topic; reference: Reference }) {
  return (
    <section class="topic">
      <Icon name={topic.icon} />
      <div>
        <h3>{topic.title}</h3>
        <Prose text={topic.text} reference={reference} />
      </div>
    </section>
  );
}
