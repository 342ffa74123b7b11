"""A Fellowship's success level (S-205)."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.fellowship.successes import success_level
from tablee.kit.companion import Block, Field, Remark, Talk, text


def ask_feats(game: Ledger, talk: Talk) -> None:
    """In the final scoring."""
    table = game.pack.successes[game.page]
    if "quests" in table.needs_by_players and game.scenario.is_met(game):
        game.quests = talk.number(text("keep.team.quests"), rule=table.rule)


def level_line(game: Ledger) -> Remark:
    table = game.pack.successes[game.page]
    level = success_level(table, game.players, game.scenario.feats(game))
    line = text("keep.team.level", level=level) if level else text("keep.team.no_level")
    return Remark(line, table.rule, icon=icon("sign", "medal"), tone="good" if level else "bad")


def blocks(game: Ledger) -> list[Block]:
    """On the score tab."""
    quests = Field(text("keep.team.quests"), game, "quests", icon=icon("sign", "quest"))
    return [Block(text("keep.team"), [level_line(game), quests], icon=icon("sign", "fellowship"))]
