import { useEffect, useRef, useState } from "preact/hooks";
import type { OpenPack, PackProblem } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { w } from "../i18n/workshop.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { loadIcons } from "../icons/Icon.tsx";
import { RulesDialog } from "../rules/RulesDialog.tsx";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { Question } from "../ui/Question.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { useTitle } from "../ui/useTitle.ts";
import { useCalls } from "./calls.ts";
import { Gallery } from "./Gallery.tsx";
import { InstallDialog, PlayLink } from "./Install.tsx";
import { DownloadTool, NewPackButton, PackTools, Standing } from "./PackTools.tsx";
import { Problems } from "./Problems.tsx";
import { RowDialog } from "./RowDialog.tsx";
import type { WorkshopRoute } from "./routes.ts";
import { edits, rowsInHand } from "./row.ts";
import { unsentIn } from "./unsent.ts";

export function PackPage({ id, route }: { id: string; route: WorkshopRoute }) {
  const calls = useCalls();
  const open = useLastKnown(id, route);
  const game = open.data?.pack.game;
  useEffect(() => void (game && loadIcons(game)), [game]);
  // A gallery of maps is costly, so it lies under an open row only if that row was opened from it.
  const browsed = useRef<string | undefined>(undefined);
  if (route.row === undefined) browsed.current = route.table ?? open.data?.tables[0]?.id;
  useTitle(open.data?.pack.name || t().packs.builtIn, open.data?.game_name);
  if (!open.data) {
    if (!open.failure) return <Loading />;
    return (
      <DeadEnd failure={open.failure}>
        <a class="button" href={calls.href({})}>
          {w().pack.back}
        </a>
      </DeadEnd>
    );
  }
  const { pack, tables, problems } = open.data;
  const table = tables.find(({ id }) => id === route.table) ?? tables[0];
  const linkTo = ({ table, id: row = "" }: PackProblem) => table && calls.href({ pack: id, table, row });
  const unsent = route.row === undefined && !rowsInHand.value ? unsentIn(id) : [];
  const warnings = [
    ...unsent.map(({ table, id }) => ({
      table,
      id,
      sheet: titleOf(open.data, table),
      message: w().row.unsent,
    })),
    ...problems,
  ];
  return (
    <div class="workshop pack-page" data-game={pack.game}>
      <Header open={open.data} route={route} linkTo={linkTo} />
      {warnings.length > 0 && (
        <details class="refusal" open={warnings.length < 4}>
          <summary>{w().problems.toMend(warnings.length)}</summary>
          <Problems problems={warnings} linkTo={linkTo} />
        </details>
      )}
      {table && (route.row === undefined || browsed.current === table.id) && (
        <Gallery open={open.data} table={table} />
      )}
      {table && route.row !== undefined && (
        <RowDialog key={`${table.id}/${route.row}`} open={open.data} table={table} id={route.row} />
      )}
      <RulesDialog game={pack.game} pack={pack.name} />
    </div>
  );
}

const titleOf = (open: OpenPack | undefined, table: string) =>
  open?.tables.find(({ id }) => id === table)?.title;

/** A lost connection must not close the form that holds unsent work. */
function useLastKnown(id: string, { row }: WorkshopRoute) {
  const calls = useCalls();
  const [known, setKnown] = useState<OpenPack>();
  // While a row is open, it hides the page, and has its own news.
  const { data, failure } = useFetched(() => calls.open(id), [row ?? edits.value]);
  useEffect(() => data && setKnown(data), [data]);
  return { data: data ?? known, failure };
}

interface Props {
  open: OpenPack;
  route: WorkshopRoute;
  linkTo: (problem: PackProblem) => string | undefined;
}

function Header({ open: { pack, game_name }, route, linkTo }: Props) {
  const calls = useCalls();
  const [dialog, setDialog] = useState<"install" | "discard" | null>(null);
  const close = () => {
    setDialog(null);
    edits.value++;
  };
  useEffect(() => setDialog(null), [route.row]);
  const words = w().pack;
  return (
    <header>
      <a class="tool" href={calls.href({})} aria-label={words.back} title={words.back}>
        <Glyph name="back" />
      </a>
      <div>
        <h1>
          {pack.name || t().packs.builtIn} <small>{game_name}</small>
        </h1>
        <Standing pack={pack} />
      </div>
      <LanguageSwitch />
      <div class="button-row">
        {pack.installed && Boolean(pack.drafted) && (
          <Tool glyph="undo" label={words.discard} onClick={() => setDialog("discard")} />
        )}
        {pack.name && (
          <PackTools
            pack={pack}
            onRenamed={({ id }) => (id === pack.id ? close() : calls.go({ ...route, pack: id }))}
            onRemoved={() => calls.go({})}
          />
        )}
        <DownloadTool pack={pack} />
        {!pack.name ? (
          <NewPackButton game={pack.game} label={words.startFromThis} at={route} />
        ) : pack.installed && !pack.drafted ? (
          <PlayLink pack={pack} />
        ) : (
          <button type="button" class="button primary" onClick={() => setDialog("install")}>
            <Glyph name="check" />
            {w().install.title}
          </button>
        )}
      </div>
      {dialog === "install" && <InstallDialog pack={pack} linkTo={linkTo} onClose={close} />}
      {dialog === "discard" && (
        <Question
          verb={words.discard}
          onAnswer={() => attempt(() => calls.discard(pack.id).then(close))}
          onClose={close}
        >
          <p>{words.discardQuestion(pack.drafted ?? 0)}</p>
        </Question>
      )}
    </header>
  );
}
