import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { loadIcons } from "../icons/Icon.tsx";
import { openRule, showRule } from "./RuleLink.tsx";
import { RulesDialog } from "./RulesDialog.tsx";

/** Opens a game's reference away from its table. */
export function RulesButton({ game }: { game: string }) {
  const [reading, setReading] = useState(false);
  useEffect(() => {
    if (openRule.value === null) setReading(false);
  }, [openRule.value]);
  const read = () => {
    void loadIcons(game);
    setReading(true);
    showRule("");
  };
  return (
    <>
      <button type="button" class="button" onClick={read}>
        <Glyph name="book" />
        {t().rules.title}
      </button>
      {reading && <RulesDialog game={game} />}
    </>
  );
}
