"""Scenario 8: trailblazers open three more routes through the wastelands (K-80, K-81)."""

from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.state import Kingdom

TRAILBLAZER = "6Y"


class Trailblazers(Chapter):
    key, number = "8", 8

    def stack_backs(self, game: Kingdom, printed: list[str]) -> list[str]:
        """Iron Challenge: the trailblazers are on top of their stacks."""
        return sorted(printed, key=lambda back: back != TRAILBLAZER) if game.iron else printed
