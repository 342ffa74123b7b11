"""Victory and defeat, which follow from the counters (K-43, K-44, K-67, K-77, K-93)."""

from tablee.games.kingdom_rush.companion.campaign import record
from tablee.games.kingdom_rush.companion.notebook import DUEL, ESCORT, STORM, TIME_MAGES, Chronicle, Result
from tablee.games.kingdom_rush.companion.printed import has_portal_cards
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.scenarios.portal_storm import BOSSES
from tablee.kit.companion import Button, Remark, Talk, text

GOAL_RULES = {ESCORT: "K-67", DUEL: "K-77", TIME_MAGES: "K-92", STORM: "K-93"}
VICTORY_ICON, DEFEAT_ICON = icon("sign", "victory"), icon("sign", "retire")


def goal_rule(game: Chronicle) -> str:
    return GOAL_RULES.get(game.battle.chapter, "K-43")


def goal_is_met(game: Chronicle) -> bool:
    battle = game.battle
    if has_portal_cards(game):
        return battle.portals_left <= 0
    if battle.chapter == ESCORT:
        return battle.escorted
    beaten = sum(left <= 0 for left in battle.lives.values())
    return beaten >= (BOSSES if battle.chapter == STORM else len(battle.lives))


def ending_alerts(game: Chronicle) -> list[Remark]:
    battle = game.battle
    if battle.is_lost:
        key, rule = ("keep.alert.breached", "K-44") if battle.breached else ("keep.alert.overrun", "K-43")
        return [Remark(text(key), rule, icon=DEFEAT_ICON, tone="bad")]
    rule = "K-68" if battle.chapter == ESCORT else goal_rule(game)
    won = Remark(text("keep.alert.goal"), rule, icon=VICTORY_ICON, tone="good")
    return [won] if goal_is_met(game) else []


def finish(game: Chronicle, talk: Talk, result: Result) -> None:
    battle = game.battle
    if result == "victory" and (battle.is_lost or not goal_is_met(game)):
        talk.doubt(text("keep.doubt.victory"), "K-44" if battle.is_lost else goal_rule(game))
    battle.result = result
    game.emit(f"keep.{result}", "K-43", round=battle.round, hearts=battle.hearts)
    record(game)


VICTORY = Button(text("keep.finish.victory"), finish, ("victory",), icon=VICTORY_ICON, tone="good")
DEFEAT = Button(text("keep.finish.defeat"), finish, ("defeat",), icon=DEFEAT_ICON, tone="bad")
