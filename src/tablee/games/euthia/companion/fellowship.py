"""What a Fellowship adds to one of this book's scenarios: its own rules, and its success level (S-205)."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.companion.successes import Standing, is_counted
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.fellowship import Successes
from tablee.games.euthia.pack.scenarios import ARCANE_DIMENSION, FACES, SOUL_REAPER
from tablee.kit.companion import Block, Field, Item, Remark, Talk, Text, text

TEAM_RULES = {
    SOUL_REAPER: ("one_strike",),
    FACES: ("every_hero", "both_defences", "standard_combat"),
    ARCANE_DIMENSION: ("one_inside", "every_breach"),
}


def standing(game: Ledger) -> Standing:
    return Standing(_table(game), game.players, game.scenario.feats(game))


def ask_feats(game: Ledger, talk: Talk) -> None:
    """In the final scoring."""
    table = _table(game)
    if is_counted(table, "quests") and game.scenario.is_met(game):
        game.quests = talk.number(_quests(game), rule=table.rule)


def blocks(game: Ledger) -> list[Block]:
    """On the score tab."""
    table, team = _table(game), standing(game)
    items: list[Item] = [*team.lines()]
    if is_counted(table, "quests"):
        quest = icon("sign", "quest")
        items.append(Field(_quests(game), game, "quests", rule=table.rule, icon=quest, then=_announce))
    return [Block(text("keep.team"), items, icon=icon("sign", "fellowship")), team.levels_block()]


def reminders(game: Ledger) -> list[Remark]:
    names, picture = TEAM_RULES.get(game.page, ()) if game.is_fellowship else (), icon("sign", "fellowship")
    return [Remark(text(f"keep.team.rule.{name}"), _table(game).rule, icon=picture) for name in names]


def _announce(game: Ledger, talk: Talk) -> None:
    standing(game).announce(game)


def _table(game: Ledger) -> Successes:
    return game.pack.successes[game.page]


def _quests(game: Ledger) -> Text:
    return text(
        "keep.team.advanced_quests" if game.setup.fellowship_quests == "quest2" else "keep.team.quests"
    )
