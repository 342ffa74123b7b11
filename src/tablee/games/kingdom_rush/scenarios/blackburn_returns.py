"""Scenario 7: there is no portal. The team takes Lord Blackburn's four life cards (K-77, K-117)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.kingdom_rush.rules.bosses import add_boss
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.rules.decks import deck
from tablee.games.kingdom_rush.rules.trays import describe
from tablee.games.kingdom_rush.state import Kingdom

BOSS, ROUTE = "blackburn", 1


class BlackburnReturns(Chapter):
    key, number = "7", 7

    def prepare(self, game: Kingdom) -> Sequence[Step]:
        """Iron Challenge: he starts further on."""
        ahead = game.pack.figures.iron_head_start if game.iron else 0
        tray = add_boss(game, BOSS, game.board.routes[ROUTE][ahead], ROUTE)
        game.emit("placed", "K-117", **describe(tray))
        deck(game, BOSS)
        return ()

    def is_won(self, game: Kingdom) -> bool:
        return BOSS in game.bosses_beaten
