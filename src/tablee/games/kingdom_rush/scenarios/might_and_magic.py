"""Scenario 4: the team gains spells and Lilith, and meets sharpshooters (K-54, K-65)."""

from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.state import Kingdom


class MightAndMagic(Chapter):
    key, number = "4", 4

    def allows_spells(self, game: Kingdom) -> bool:
        """Iron Challenge: no spells."""
        return not game.iron and super().allows_spells(game)
