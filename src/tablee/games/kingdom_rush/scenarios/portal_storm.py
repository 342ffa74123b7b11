"""Portal Storm: random hordes, five twists, and two of the three bosses (K-93 to K-105)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.kingdom_rush.rules.arrivals import STORM_DECK, spawn
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.rules.decks import turn_up
from tablee.games.kingdom_rush.rules.portal_tiles import OpenPortal
from tablee.games.kingdom_rush.state import Kingdom

BOSSES = 2


class PortalStorm(Chapter):
    key, number = "portal-storm", 11
    players = (2, 3, 4)

    def difficulties(self) -> tuple[str, ...]:
        return tuple(each for each in super().difficulties() if each != "iron")

    def prepare(self, game: Kingdom) -> Sequence[Step]:
        """The green trailblazer opens a third route at once."""
        return spawn(game, turn_up(game, game.aside.pop()), STORM_DECK)

    def after_hordes(self, game: Kingdom) -> Sequence[Step]:
        """The Young Mage places one portal tile."""
        figures = [game.pack.bosses[tray.boss].figure for tray in game.trays if tray.boss]
        return [OpenPortal()] if "young_mage" in figures else []

    def is_won(self, game: Kingdom) -> bool:
        return len(game.bosses_beaten) == BOSSES
