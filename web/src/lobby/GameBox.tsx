import { useState } from "preact/hooks";
import type { GameInfo, Labelled } from "../api/types.ts";
import { NewSitting } from "../companion/lobby/NewSitting.tsx";
import { t } from "../i18n/language.ts";
import { workshopFragment } from "../packs/routes.ts";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { packOf, withPack } from "./choice.ts";
import { door } from "./Doors.tsx";
import { Lid } from "./Lid.tsx";
import { NewGame } from "./NewGame.tsx";
import { PackField } from "./PackField.tsx";
import { ScenarioField } from "./ScenarioField.tsx";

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
  const scenario = scenarios.find(({ id }) => id === scenarioId) ?? scenarios[0];
  return (
    <section class="game-box" data-game={game.id} aria-label={game.name}>
      <Lid game={game} hasBox={hasBox} />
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
    </section>
  );
}
