"""Scenario 3: there is no portal. The team escorts Lilith to spawn token 3 (K-58, K-59, K-67, K-68)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.rules.escort import ActivateEscort, escort_way, place_escort
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.squares import Square

FOR_LARGE_TEAMS = "2G"


def is_used(back: str, players: int) -> bool:
    return back != FOR_LARGE_TEAMS or players > 2


class TimeWarpAngel(Chapter):
    key, number = "3", 3

    def stack_backs(self, game: Kingdom, printed: list[str]) -> list[str]:
        return [back for back in printed if is_used(back, len(game.players))]

    def prepare(self, game: Kingdom) -> Sequence[Step]:
        place_escort(game)
        return ()

    def walkers(self, game: Kingdom) -> Sequence[tuple[Square, Step]]:
        """Iron Challenge: a blocked Lilith loses the game."""
        return [(game.escort, ActivateEscort(fragile=game.iron))]

    def is_won(self, game: Kingdom) -> bool:
        return game.escort == escort_way(game)[-1]
