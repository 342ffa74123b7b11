import type { GameInfo } from "../api/types.ts";
import { artOf } from "../art/art.ts";
import { LookUpButton } from "../companion/lobby/LookUpButton.tsx";
import { LearnButton } from "../guide/LearnButton.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { RulesButton } from "../rules/RulesButton.tsx";
import { traitsOf } from "./traits.ts";
import { Vista } from "./Vista.tsx";

/** What a game is, the ways to learn it, and how much of it is ours. */
export function Lid({ game, hasBox }: { game: GameInfo; hasBox: boolean }) {
  const OwnVista = artOf(game.id).Vista;
  return (
    <div class="box-front">
      <div class="lid">
        <div class="lid-picture">{OwnVista ? <OwnVista /> : <Vista seed={game.id} />}</div>
        <Icon name={game.icon} />
        <h2>{game.name}</h2>
        <p class="traits">{traitsOf(game)}</p>
        <p>{hasBox ? t().companion.doors.help.box : game.blurb}</p>
        <div class="button-row">
          {!hasBox && <LearnButton game={game} />}
          {hasBox ? <LookUpButton game={game} /> : <RulesButton game={game.id} />}
        </div>
      </div>
      <p class="provenance">{hasBox ? t().companion.promise : game.provenance}</p>
    </div>
  );
}
