import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { Reference, Topic } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { labelled, Segments } from "../ui/Segments.tsx";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { Chapters } from "./Chapters.tsx";
import { PackCaveat } from "./PackCaveat.tsx";
import { Prose } from "./Prose.tsx";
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
  const [search, setSearch] = useState("");
  const tools = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (openRule.value) setPage("all");
    setSearch("");
  }, [openRule.value]);
  if (failure) return <FailureText failure={failure} />;
  if (!reference) return null;
  const toTop = () => tools.current?.parentElement?.scrollTo(0, 0);
  const turnTo = (wanted: typeof page) => {
    showRule("");
    setPage(wanted);
    toTop();
  };
  const jumpTo = (chapter: number) =>
    tools.current?.parentElement?.querySelectorAll(".chapter")[chapter]?.scrollIntoView();
  const { title, howToPlay, all, search: searching, chapters } = t().rules;
  return (
    <>
      <div class="rules-tools" ref={tools}>
        <Segments label={title} values={labelled({ howToPlay, all })} value={page} onChange={turnTo} />
        {page === "all" && (
          <>
            <input
              type="search"
              aria-label={searching}
              placeholder={searching}
              value={search}
              onInput={(event) => {
                setSearch(event.currentTarget.value);
                toTop();
              }}
            />
            <select
              aria-label={chapters}
              disabled={Boolean(search)}
              onChange={(event) => jumpTo(event.currentTarget.selectedIndex - 1)}
            >
              <option>{chapters}</option>
              {reference.chapters.map(({ title }) => (
                <option key={title}>{title}</option>
              ))}
            </select>
          </>
        )}
      </div>
      {page === "all" ? (
        <Chapters reference={reference} search={search} />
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
