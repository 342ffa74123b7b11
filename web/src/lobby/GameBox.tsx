import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Labelled } from "../api/types.ts";
import { artOf } from "../art/art.ts";
import { LookUpButton } from "../companion/lobby/LookUpButton.tsx";
import { NewSitting } from "../companion/lobby/NewSitting.tsx";
import { LearnButton } from "../guide/LearnButton.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon, loadIcons } from "../icons/Icon.tsx";
import { workshopFragment } from "../packs/routes.ts";
import { openRule, showRule } from "../rules/RuleLink.tsx";
import { RulesDialog } from "../rules/RulesDialog.tsx";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { packOf, withPack } from "./choice.ts";
import { door } from "./Doors.tsx";
import { NewGame } from "./NewGame.tsx";
import { PackField } from "./PackField.tsx";
import { ScenarioField } from "./ScenarioField.tsx";
import { Vista } from "./Vista.tsx";

/** The box is left for a set-up sheet, and found again at the same scenario. */
const lastKeeper = new Map<string, string>();

/** A game on the shelf: its lid, and the form that starts it. */
export function GameBox({ game, bots, isOwner }: { game: GameInfo; bots: Labelled[]; isOwner: boolean }) {
  const [hasBox, pack] = [door.value === "box", packOf(game)];
  const { data: packed, failure } = useFetched(() => withPack(game), [game, pack]);
  const offered = pack ? packed : game;
  const scenarios = (hasBox ? offered?.keepers : offered?.scenarios) ?? [];
  const [scenarioId, setScenarioId] = useState((hasBox && lastKeeper.get(game.id)) || "");
  if (hasBox) lastKeeper.set(game.id, scenarioId);
  const [reading, setReading] = useState(false);
  const scenario = scenarios.find(({ id }) => id === scenarioId) ?? scenarios[0];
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
        {!hasBox && <LearnButton game={game} />}
        {hasBox ? (
          <LookUpButton game={game} />
        ) : (
          <button type="button" class="button" onClick={read}>
            <Glyph name="book" />
            {t().rules.howToPlay}
          </button>
        )}
      </div>
      {/* Until the chosen pack's scenarios arrive, the form is another pack's. */}
      <div class="set-up" aria-busy={scenario?.pack !== (pack?.label ?? "")}>
        <PackField game={game} />
        {failure && <FailureText failure={failure} />}
        {scenario && scenarios.length > 1 && (
          <ScenarioField scenarios={scenarios} value={scenario.id} onChange={setScenarioId} />
        )}
        {scenario &&
          (hasBox ? (
            <NewSitting game={game.id} scenario={scenario} />
          ) : (
            <NewGame scenario={scenario} bots={bots} />
          ))}
        {isOwner && game.takes_packs && (
          <p class="workshop-links">
            <a href={workshopFragment({ pack: pack?.id ?? game.id })}>
              {pack ? t().packs.edit : t().packs.invitation}
            </a>
            {scenario?.adaptable && (
              <a href={workshopFragment({ from: scenario.id })}>{t().packs.makeScenario}</a>
            )}
          </p>
        )}
      </div>
      <p class="provenance">{hasBox ? t().companion.promise : game.provenance}</p>
      {reading && <RulesDialog game={game.id} />}
    </section>
  );
}
