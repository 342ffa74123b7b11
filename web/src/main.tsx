import "./styles/index.css";
import { render } from "preact";
import { sittings } from "./api/sittings.ts";
import { parseSheet, parseSitting, sittingFragment } from "./companion/routes.ts";
import { SheetPage } from "./companion/SheetPage.tsx";
import { SittingPage } from "./companion/SittingPage.tsx";
import { language } from "./i18n/language.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { LazyWorkshop } from "./packs/LazyWorkshop.tsx";
import { parseWorkshop } from "./packs/routes.ts";
import { fragment, LOBBY, parseRoute } from "./route.ts";
import { TablePage } from "./table/TablePage.tsx";
import { announce, Toast } from "./ui/Toast.tsx";

function Page({ hash }: { hash: string }) {
  const [table, sitting, sheet] = [parseRoute(hash), parseSitting(hash), parseSheet(hash)];
  if (table) return <TablePage route={table} />;
  if (sheet) return <SheetPage request={() => sittings.sheetFor(sheet)} from={LOBBY} />;
  if (!sitting) return <Lobby />;
  if (!sitting.onPaper) return <SittingPage route={sitting} />;
  const from = sittingFragment({ ...sitting, onPaper: false });
  return <SheetPage request={() => sittings.sheet(sitting.sitting, sitting.key)} from={from} />;
}

function App() {
  // The workshop moves between its own addresses without being drawn afresh.
  const workshop = parseWorkshop(fragment.value);
  return (
    <>
      {workshop ? <LazyWorkshop route={workshop} /> : <Page key={fragment.value} hash={fragment.value} />}
      <Toast />
    </>
  );
}

language.subscribe((tag) => {
  document.documentElement.lang = tag;
});
// News belongs to the screen on which it was given.
fragment.subscribe(() => announce(null));
render(<App />, document.body);
