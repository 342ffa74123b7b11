"""Scenario 9: flyers, which nothing holds, and which shield the hordes that they land on (K-82 to K-85)."""

from tablee.games.kingdom_rush.pack import TowerCard
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.state import Kingdom, Tray


class Flyers(Chapter):
    key, number = "9", 9

    def shields(self, game: Kingdom, tray: Tray, tower: TowerCard) -> str:
        """Iron Challenge: artillery cannot target flyers."""
        return "flyer" if game.iron and tray.layout.flies and tower.kind == "artillery" else ""
