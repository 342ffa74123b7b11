import { type ComponentChildren, Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Control, FormGroup, FormPage, Objection } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { classes } from "../ui/classes.ts";
import { ControlView } from "./ControlView.tsx";
import type { Draft } from "./draft.ts";
import { Objections } from "./Objections.tsx";

interface Props {
  page: FormPage;
  objections: Objection[];
  draft: Draft;
  children: ComponentChildren;
}

const plain = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

export function PageView({ page, objections, draft, children }: Props) {
  const [query, setQuery] = useState("");
  const controls = new Map(page.groups.flatMap((group) => group.controls.map((each) => [each.id, each])));
  const groups = useSteadyCards(page, query, [...controls.keys()]);
  const matches = ({ face, label }: Control) => !query || (face && plain(label).includes(plain(query)));
  const shown = groups
    .map((group) => ({ ...group, controls: group.controls.filter(matches) }))
    .filter((group) => group.controls.length);
  const inSight = new Set(shown.flatMap((group) => group.controls.map(({ id }) => id)));
  const words = t().builder;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only holds back the keys of its inputs
    <div class="builder-sheet" onKeyDown={keepEnter}>
      {page.searchable && (
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <div class={classes("builder-page", { found: Boolean(query) })} key={query}>
        <Objections objections={objections.filter(({ control = "" }) => !inSight.has(control))} />
        {shown.map(({ label, help, controls: listed }) => (
          <section key={label || listed[0]?.id}>
            {label && <h3>{label}</h3>}
            <div class={listed[0]?.face ? "picks" : "fields"}>
              {listed.map((control) => {
                const own = objections.filter((each) => each.control === control.id);
                return (
                  <Fragment key={control.id}>
                    <ControlView
                      control={controls.get(control.id) ?? control}
                      refused={own.length > 0}
                      draft={draft}
                    />
                    <Objections objections={own} />
                  </Fragment>
                );
              })}
            </div>
            {help && <p class="help">{help}</p>}
          </section>
        ))}
        {!shown.length && <p class="help">{words.noMatch}</p>}
        {children}
      </div>
    </div>
  );
}

/** A card that is picked stays under the finger. It joins its new group at the next search or visit. */
function useSteadyCards({ groups }: FormPage, query: string, ids: string[]): FormGroup[] {
  const hasCards = (group: FormGroup) => Boolean(group.controls[0]?.face);
  const steady = useMemo(() => groups, [query, ids.toSorted().join()]);
  const live = (group: FormGroup) => groups.find((each) => each.controls[0]?.id === group.controls[0]?.id);
  return steady.map((group) => (hasCards(group) ? group : (live(group) ?? group)));
}

/** The builder lies within the lobby's form, which Enter would send. */
function keepEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}
