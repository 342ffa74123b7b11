"""What becomes of one tray this round, given the blows dealt to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from tablee.games.kingdom_rush.bot.covering import BLOCK, Blow, Covering, Puzzle, effort
from tablee.games.kingdom_rush.bot.worth import DEFEAT, Worth
from tablee.games.kingdom_rush.layout import layout
from tablee.games.kingdom_rush.pack import SOLDIER
from tablee.games.kingdom_rush.rules.bosses import lives_left
from tablee.games.kingdom_rush.rules.kingdom import toll
from tablee.games.kingdom_rush.rules.trays import heroes_on
from tablee.games.kingdom_rush.state import Kingdom, Tray
from tablee.kit.polyominoes import Cells

LIFE_EFFORT = 2.0
"""What a life card stands for, beyond its cells."""
GHOST_EFFORT = 6
GONE = -1


class Prospect(NamedTuple):
    """A tray after phase 3."""

    steps: int
    """That it will take, or GONE."""
    effort: float = 0
    is_fast: bool = False
    toll: int = 0
    pain: float = 0
    """Of the heroes on it."""


class Target:
    """A tray, as the seat that plans sees it."""

    def __init__(self, game: Kingdom, tray: Tray, worth: Worth, seat: int) -> None:
        self.tray = tray
        self.weight = worth.stance.boss if tray.boss else worth.stance.portal if tray.portal_level else 1.0
        self._game, self._worth = game, worth
        lasting = tray.damaged | tray.portal_tile
        taken, reserved = lasting | tray.soldiers, {}
        self._is_manned = False
        for hero in heroes_on(game, tray):
            if hero.activated or game.players[hero.seat].ready:
                taken |= hero.block
                self._is_manned = True
            elif hero.seat != seat or game.players[seat].task:
                reserved[game.heroes.index(hero)] = hero.block
        self.puzzle = Puzzle(tray.layout, Covering(taken, lasting, ()), reserved)
        self._prospects: dict[tuple[Blow, ...], Prospect] = {}

    def prospect(self, blows: tuple[Blow, ...]) -> Prospect:
        found = self._prospects.get(blows)
        if found is None:
            found = self._prospects[blows] = self._foresee(blows)
        return found

    def _foresee(self, blows: tuple[Blow, ...]) -> Prospect:
        tray, printed, covering = self.tray, self.tray.layout, self.puzzle.solve(blows)
        left, standing = printed.enemies & ~covering.taken, printed.enemies & ~covering.lasting
        if left & printed.healers:
            standing = printed.enemies & ~tray.portal_tile
            left = standing & ~(covering.taken & ~covering.lasting)
        if tray.boss:
            later = later_lives(self._game, tray)
            return (
                Prospect(1, later + (effort(standing) + LIFE_EFFORT if left else 0))
                if left or later
                else Prospect(GONE)
            )
        steps, pain = self._holding(blows, covering, left)
        if left:
            to_cover = effort(standing) + GHOST_EFFORT * printed.haunted + bool(standing & printed.healers)
            return Prospect(steps, to_cover, bool(standing & printed.speed), toll(printed, left), pain)
        if printed.haunted:
            return Prospect(1, GHOST_EFFORT, toll=GHOST_EFFORT, pain=pain)
        return Prospect(GONE, pain=pain)

    def _holding(self, blows: tuple[Blow, ...], covering: Covering, left: Cells) -> tuple[int, float]:
        """The steps that it will take despite the figures on it, and what that costs its heroes."""
        printed = self.tray.layout
        pace = 2 if left & printed.speed else 1
        steps, pain = 0 if self._is_manned else pace - bool(self.tray.soldiers), 0.0
        for blow, cells in zip(blows, covering.laid, strict=True):
            if blow.tile == BLOCK:
                wounds = 0 if left and printed.flies else pace
                # With no room for the hero's block, the plan cannot be played.
                pain += self._pain(blow.hero, wounds) if cells else DEFEAT
                steps = min(steps, max(0, pace - self._game.heroes[blow.hero].health))
            elif blow.tile == SOLDIER and cells:
                steps = min(steps, pace - 1)
        return pace if printed.flies else steps, pain

    def _pain(self, id: int, wounds: int) -> float:
        hero, price = self._game.heroes[id], self._worth.hero
        tired = len(hero.exhausted)
        return price(hero, hero.health - wounds, tired) - price(hero, hero.health, tired)


def later_lives(game: Kingdom, boss: Tray) -> float:
    """The effort of the life cards under its top one."""
    lives = game.pack.bosses[boss.boss].lives
    later = lives[len(lives) - lives_left(game, boss) + 1 :]
    return sum(effort(layout(game.pack.lives[life].cells).enemies) + LIFE_EFFORT for life in later)


@contextmanager
def stressing(targets: Sequence[Target], factor: float) -> Iterator[None]:
    """For a while, these trays matter so many times as much."""
    weights = [target.weight for target in targets]
    for target in targets:
        target.weight *= factor
    yield
    for target, weight in zip(targets, weights, strict=True):
        target.weight = weight
