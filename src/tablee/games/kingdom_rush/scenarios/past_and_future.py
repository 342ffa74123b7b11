"""Scenario 2: heroes gain abilities, and meet healers and resistances (K-63, K-64)."""

from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.state import Kingdom


class PastAndFuture(Chapter):
    key, number = "2", 2

    def recovery_heals(self, game: Kingdom) -> bool:
        """Iron Challenge: Recover restores no health."""
        return not game.iron
