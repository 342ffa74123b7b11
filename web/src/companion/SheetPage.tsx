import { useEffect } from "preact/hooks";
import type { SetupSheet, ShownSection } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { loadIcons } from "../icons/Icon.tsx";
import { RulesDialog } from "../rules/RulesDialog.tsx";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { listed } from "../ui/listed.ts";
import { useFetched } from "../ui/useFetched.ts";
import { useTitle } from "../ui/useTitle.ts";
import { Diagram } from "./items/Diagram.tsx";
import { Grid } from "./items/Grid.tsx";
import { Remark } from "./items/Remark.tsx";

interface Props {
  request: () => Promise<SetupSheet>;
  /** The fragment from which it was opened. */
  from: string;
}

/** A set-up sheet as it will be printed. */
export function SheetPage({ request, from }: Props) {
  const { data: sheet, failure } = useFetched(request);
  useEffect(() => {
    if (sheet) void loadIcons(sheet.game);
  }, [sheet?.game]);
  useTitle(sheet?.name, sheet?.game_name);
  const back = (
    <a class="button" href={from}>
      <Glyph name="back" />
      {t().back}
    </a>
  );
  if (failure) return <DeadEnd failure={failure}>{back}</DeadEnd>;
  if (!sheet) return <Loading />;
  const words = t().companion;
  return (
    <div class="paper-page" data-game={sheet.game}>
      <nav>
        {back}
        <LanguageSwitch />
        <button type="button" class="button primary" onClick={() => print()}>
          <Glyph name="printer" />
          {words.print}
        </button>
      </nav>
      <main class="paper">
        <header>
          <p>{sheet.game_name}</p>
          <h1>{sheet.name}</h1>
          <p>{listed(words.players(sheet.players), ...sheet.settings)}</p>
        </header>
        {sheet.sections.map((section, place) => (
          <Section key={place} section={section} />
        ))}
        <footer>Tablée. {words.paperNote}</footer>
      </main>
      <RulesDialog game={sheet.game} pack={sheet.pack} />
    </div>
  );
}

function Section({ section: { title, steps, figures = [] } }: { section: ShownSection }) {
  return (
    <section>
      <h2>{title}</h2>
      <ul>
        {steps.map((step, place) => (
          <li key={place}>
            <Remark remark={step} />
          </li>
        ))}
      </ul>
      {figures.map((figure) =>
        figure.part === "grid" ? <Grid grid={figure} /> : <Diagram diagram={figure} />,
      )}
    </section>
  );
}
