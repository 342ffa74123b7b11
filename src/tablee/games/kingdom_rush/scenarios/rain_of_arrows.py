"""Scenario 5: the white site, and the 4B towers (K-69)."""

from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.state import Kingdom


class RainOfArrows(Chapter):
    key, number = "5", 5

    def white_site_is_dark(self, game: Kingdom) -> bool:
        """Iron Challenge: Instant Darkness applies every round."""
        return game.iron
