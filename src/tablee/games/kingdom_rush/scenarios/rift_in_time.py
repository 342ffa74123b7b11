"""Scenario 1: two portals, among large, fast and deadly enemies (K-60 to K-62, K-120)."""

from tablee.games.kingdom_rush.pack import TowerCard
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.state import Kingdom


class RiftInTime(Chapter):
    key, number = "1", 1

    def sells(self, game: Kingdom, tower: TowerCard) -> bool:
        """Iron Challenge: level 2 towers cannot be bought."""
        return not game.iron or tower.level == 1
