"""Scenario 6: hordes that rise again as ghosts, and empty cards (K-70 to K-72)."""

from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.state import Kingdom, Tray


class DreadfulSurprise(Chapter):
    key, number = "6", 6

    def bounty(self, game: Kingdom, tray: Tray) -> int:
        """Iron Challenge: ghosts pay nothing."""
        is_ghost = game.pack.hordes[tray.card].back == "ghost"
        return 0 if game.iron and is_ghost else super().bounty(game, tray)
