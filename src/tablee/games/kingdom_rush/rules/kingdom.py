"""The kingdom's hearts, and the ways to lose (K-40, K-43, K-44)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.layout import Layout
from tablee.games.kingdom_rush.rules.trays import describe, remove, visible
from tablee.games.kingdom_rush.state import Ending, Kingdom, Tray
from tablee.kit.polyominoes import Cells

HEARTS_FOR_LARGE = 4


class Peril(Step):
    """A step that a defeat cuts short."""


class Defeat(Step):
    ending: Ending
    rule: str

    def start(self, game: Kingdom) -> Flow:
        game.ending = self.ending
        game.emit("defeat", self.rule, ending=self.ending)
        return self.abort(Peril)


def hearts_taken(ordinary: int, large: int) -> int:
    """By a horde that escapes with so many enemies not wholly covered (K-40, K-60)."""
    return ordinary + HEARTS_FOR_LARGE * large


def toll(layout: Layout, uncovered: Cells) -> int:
    large = sum(1 for enemy in layout.large if enemy & uncovered)
    return hearts_taken((uncovered & ~sum(layout.large)).bit_count(), large)


def lose_hearts(game: Kingdom, count: int) -> list[Step]:
    game.hearts = max(0, game.hearts - count)
    return [] if game.hearts else [Defeat("overrun", "K-43")]


def escape(game: Kingdom, tray: Tray) -> list[Step]:
    uncovered = visible(game, tray)
    remove(game, tray)
    if not tray.is_horde:
        game.emit("broke_through", "K-44", **describe(tray), exit=game.board.exit)
        return [Defeat("boss_escaped" if tray.boss else "portal_escaped", "K-44")]
    hearts = toll(tray.layout, uncovered)
    rule = "K-60" if uncovered & sum(tray.layout.large) else "K-40"
    game.emit("escaped", rule, **describe(tray), exit=game.board.exit, hearts=hearts)
    return lose_hearts(game, hearts)
