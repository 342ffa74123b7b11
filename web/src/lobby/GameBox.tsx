import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Labelled } from "../api/types.ts";
import { artOf } from "../art/art.ts";
import { LookUpButton } from "../companion/lobby/LookUpButton.tsx";
import { NewSitting } from "../companion/lobby/NewSitting.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon, loadIcons } from "../icons/Icon.tsx";
import { openRule, showRule } from "../rules/RuleLink.tsx";
import { RulesDialog } from "../rules/RulesDialog.tsx";
import { door } from "./Doors.tsx";
import { NewGame } from "./NewGame.tsx";
import { ScenarioField } from "./ScenarioField.tsx";
import { Vista } from "./Vista.tsx";

/** The box is left for a set-up sheet, and found again at the same scenario. */
const lastKeeper = new Map<string, string>();

/** A game on the shelf: its lid, and the form that starts it. */
export function GameBox({ game, bots }: { game: GameInfo; bots: Labelled[] }) {
  const hasBox = door.value === "box";
  const scenarios = hasBox ? game.keepers : game.scenarios;
  const [scenarioId, setScenarioId] = useState(
    (hasBox && lastKeeper.get(game.id)) || (scenarios[0]?.id ?? ""),
  );
  if (hasBox) lastKeeper.set(game.id, scenarioId);
  const [reading, setReading] = useState(false);
  const scenario = scenarios.find(({ id }) => id === scenarioId);
  const OwnVista = artOf(game.id).Vista;
  useEffect(() => {
    if (openRule.value === null) setReading(false);
  }, [openRule.value]);

  const read = () => {
    void loadIcons(game.id);
    setReading(true);
    showRule("");
  };
  return (
    <section class="game-box" data-game={game.id} aria-label={game.name}>
      <div class="lid">
        {OwnVista ? <OwnVista /> : <Vista seed={game.id} />}
        <Icon name={game.icon} />
        <h2>{game.name}</h2>
        <p>{game.blurb}</p>
        {hasBox ? (
          <LookUpButton game={game} />
        ) : (
          <button type="button" class="button" onClick={read}>
            <Glyph name="book" />
            {t().rules.howToPlay}
          </button>
        )}
      </div>
      <div class="set-up">
        {scenarios.length > 1 && (
          <ScenarioField scenarios={scenarios} value={scenarioId} onChange={setScenarioId} />
        )}
        {scenario &&
          (hasBox ? (
            <NewSitting game={game.id} scenario={scenario} />
          ) : (
            <NewGame scenario={scenario} bots={bots} />
          ))}
      </div>
      <p class="provenance">{hasBox ? t().companion.promise : game.provenance}</p>
      {reading && <RulesDialog game={game.id} />}
    </section>
  );
}
