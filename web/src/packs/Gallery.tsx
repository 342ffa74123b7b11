import { useEffect, useState } from "preact/hooks";
import type { Exhibit, OpenPack, PackTable } from "../api/types.ts";
import { w } from "../i18n/workshop.ts";
import { classes } from "../ui/classes.ts";
import { listed } from "../ui/listed.ts";
import { labelled, Segments } from "../ui/Segments.tsx";
import { Select } from "../ui/Select.tsx";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { useCalls } from "./calls.ts";
import { MakeScenario } from "./NewScenario.tsx";
import { Marks, PictureView } from "./PictureView.tsx";

const SCENARIOS = "scenarios";
const AT_ONCE = 60;
const TYPING_MS = 200;
const LONGEST_QUERY = 80;

const FILTERS = {
  all: () => true,
  printed: ({ source }: Exhibit) => source === "printed",
  ours: ({ source }: Exhibit) => source === "ours",
  changed: ({ difference }: Exhibit) => Boolean(difference),
};

/** One kind of component or, while something is searched for, what matches in all of them. */
export function Gallery({ open, table }: { open: OpenPack; table: PackTable }) {
  const calls = useCalls();
  const { pack, tables, problems } = open;
  const [typed, setTyped] = useState("");
  const [q, setQuery] = useState("");
  const [filter, setFilter] = useState<keyof typeof FILTERS>("all");
  const [shown, setShown] = useState(AT_ONCE);
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const wanted: Record<string, string> = q ? { q } : { table: table.id };
  useEffect(() => setShown(AT_ONCE), [JSON.stringify(wanted), filter]);
  const { data, failure } = useFetched(() => calls.gallery(pack.id, wanted), [JSON.stringify(wanted), open]);
  const exhibits = data?.filter((each) => FILTERS[filter](each) && (q || each.table === table.id));
  const isFaulty = (table: string, id?: string) =>
    problems.some((each) => each.table === table && (id === undefined || (each.id ?? "") === id));

  const words = w().gallery;
  return (
    <div class="pack-gallery">
      <nav aria-label={words.kinds}>
        {tables.map(({ id, title, rows }) => (
          <a
            key={id}
            class={classes("kind", { faulty: isFaulty(id) })}
            href={calls.href({ pack: pack.id, table: id })}
            aria-current={id === table.id && !q ? "page" : undefined}
            onClick={() => setTyped("")}
          >
            {title} <small>{rows}</small>
          </a>
        ))}
      </nav>
      <main>
        <div class="sifting">
          <Select
            label={words.kinds}
            values={tables.map(({ id, title, rows }) => ({ id, label: `${title} (${rows})` }))}
            value={table.id}
            onChange={(table) => {
              setTyped("");
              calls.go({ pack: pack.id, table });
            }}
          />
          <input
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            maxLength={LONGEST_QUERY}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Segments label={words.show} values={labelled(words.filters)} value={filter} onChange={setFilter} />
        </div>
        <div>
          <h2>{q ? words.found(exhibits?.length ?? 0) : table.title}</h2>
          {!q && (
            <p class="help">
              {table.help} {pack.name && table.can_copy && words.adding}
            </p>
          )}
        </div>
        {!q && table.id === SCENARIOS && <MakeScenario pack={pack} bases={open.bases} />}
        {failure && <FailureText failure={failure} />}
        {exhibits?.length === 0 && <p class="help">{words.none}</p>}
        <ul class="exhibits">
          {exhibits?.slice(0, shown).map((exhibit) => (
            <li key={`${exhibit.table}/${exhibit.id}`} class={exhibit.picture.board ? "mapped" : undefined}>
              <a
                class={classes("exhibit", { removed: exhibit.difference === "removed" })}
                href={calls.href({ pack: pack.id, table: exhibit.table, row: exhibit.id })}
              >
                <PictureView picture={exhibit.picture} game={pack.game} />
                <Marks exhibit={exhibit} isFaulty={isFaulty(exhibit.table, exhibit.id)} />
                <small>{listed(q && tables.find(({ id }) => id === exhibit.table)?.title, exhibit.id)}</small>
              </a>
            </li>
          ))}
        </ul>
        {exhibits && exhibits.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + AT_ONCE)}>
            {words.more(exhibits.length - shown)}
          </button>
        )}
      </main>
    </div>
  );
}
