"""A rough combat with no cards, played on from a position some hundred times faster than the real one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from tablee.games.homm3.bot.orders import FEAR, ZEAL
from tablee.games.homm3.bot.stances import HARDEST_BLOW, Stance
from tablee.games.homm3.rules.board import GRID, TOWER, blocked_hexes
from tablee.games.homm3.rules.clash import LONG_RANGE
from tablee.games.homm3.state import NO_UNIT, SEATS, Heroes, Unit
from tablee.kit.hexes import Hex, HexSet

PENALTY, GUARD = 4 / 9, 1 / 3
"""The damage lost to the lower of two dice, and to a defense token."""
PINNING = 0.4
"""The worth of standing beside a shooter."""
WHIM = 0.8
WARINESS = (0.0, 1.3, 1.0, 0.7, 0.4, 0.2)
"""By round: how readily a unit keeps out of reach rather than charge."""
WIDEST = 20
WITHIN = {
    hex: list(accumulate(range(WIDEST), lambda near, _: GRID.grow(near), initial=1 << hex))
    for hex in GRID.names
}
"""The hexes at each distance from a hex, or nearer."""


class Luck(NamedTuple):
    """One unit's in one round, each from 0 to 1. Moods vary, so that no plan can count on a habit."""

    attack: float
    sequel: float
    """The die of a second shot, or of the retaliation."""
    allure: float
    mood: float


@dataclass(slots=True, eq=False)
class Figure:
    id: int
    seat: int
    hex: Hex
    stance: Stance
    acted: bool
    paralysed: bool
    retaliated: bool
    defending: bool


class Sketch:
    def __init__(self, game: Heroes, stances: Iterable[tuple[Unit, Stance]]) -> None:
        self._round, self._holder = game.round, game.order.holder
        self._active = game.turn.unit if game.turn else NO_UNIT
        self._open = [GRID.all & ~blocked_hexes(game, seat) for seat in SEATS]
        self._armies: tuple[list[Figure], ...] = ([], [])
        self._empty = GRID.all
        self._luck: Sequence[Luck] = ()
        for unit, stance in stances:
            marks = unit.acted, unit.paralysed, unit.retaliated, unit.defending
            self._armies[unit.seat].append(Figure(unit.id, unit.seat, unit.hex, stance, *marks))
            self._empty &= ~(1 << unit.hex)

    def worths(self) -> list[float]:
        return [sum([figure.stance.worth for figure in army]) for army in self._armies]

    def play_round(self, luck: Sequence[Luck]) -> None:
        """Each unit has luck of its own, so that sketches of nearly the same position go nearly alike."""
        self._luck, (left, right) = luck, self._armies
        figures = sorted(left + right, key=self._precedence)
        for figure in figures:
            if figure.acted:
                continue
            if figure.paralysed:
                figure.paralysed = False
            elif left and right:
                self._activate(figure)
        for figure in figures:
            figure.acted = figure.retaliated = False
        self._round, self._active = self._round + 1, NO_UNIT

    def _precedence(self, figure: Figure) -> tuple[bool, int, bool]:
        return figure.id != self._active, -figure.stance.speed, figure.seat != self._holder

    def _activate(self, figure: Figure) -> None:
        for _ in range(figure.stance.mends):
            figure.stance = figure.stance.healed or figure.stance
        own, here, enemies = figure.stance, figure.hex, self._armies[1 - figure.seat]
        could_defend, figure.defending = not figure.defending, False
        beside = [enemy for enemy in enemies if GRID.around[here] >> enemy.hex & 1]
        stops, free, wariness = 1 << here, self._open[figure.seat] & self._empty, 0.0
        if not own.shoots and not any(enemy.stance.roots for enemy in beside):
            stops |= (
                WITHIN[here][min(own.speed, WIDEST)] & free
                if own.flies
                else GRID.flood(here, own.speed, free)
            )
        if not (own.shoots or beside) and self._round < len(WARINESS):
            wariness = WARINESS[self._round] * self._luck[figure.id].mood
        targets = (
            beside or enemies if own.shoots else [each for each in enemies if GRID.around[each.hex] & stops]
        )
        is_melee = bool(beside) or not own.shoots
        if target := self._best_target(own, targets, is_melee, wariness - ZEAL):
            if is_melee and target not in beside:
                self._move(figure, GRID.around[target.hex] & stops)
            self._attack(figure, target, is_melee)
            if own.flies_back and not figure.acted:
                self._move(figure, 1 << here)
            return
        figure.defending = could_defend
        if not (own.shoots or beside):
            safe = stops & ~_threatened(enemies) if wariness > ZEAL / 2 else stops
            goals = sum([1 << enemy.hex for enemy in enemies])
            ground = GRID.all if own.flies else free | 1 << here
            stops = safe or stops
            self._move(figure, GRID.nearest(goals, stops, ground) or GRID.nearest(goals, stops, GRID.all))

    def _best_target(self, own: Stance, targets: list[Figure], is_melee: bool, least: float) -> Figure | None:
        best = None
        for target in targets:
            stance = target.stance
            blow = _blow(own, stance)
            gain = stance.losses[blow] + WHIM * (self._luck[target.id].allure - 0.5)
            if is_melee:
                gain += PINNING * stance.shoots
                if own.provokes and not target.retaliated and (standing := stance.after[blow]):
                    gain -= FEAR * own.losses[_blow(standing, own)]
            if gain > least:
                best, least = target, gain
        return best

    def _move(self, figure: Figure, hexes: HexSet) -> None:
        """To the nearest of these, if there is any."""
        for near in WITHIN[figure.hex]:
            if near & hexes:
                self._empty |= 1 << figure.hex
                figure.hex = (near & hexes).bit_length() - 1
                self._empty &= ~(1 << figure.hex)
                return

    def _attack(self, figure: Figure, target: Figure, is_melee: bool) -> None:
        own, luck = figure.stance, self._luck[figure.id]
        blow: float = own.attack
        if own.shoots and TOWER not in (figure.hex, target.hex):
            blow -= PENALTY * (is_melee or not WITHIN[figure.hex][LONG_RANGE - 1] >> target.hex & 1)
        if not self._strike(target, blow + own.edge, luck.attack):
            return
        if not is_melee:
            if luck.attack < own.second_shot:
                self._strike(target, blow, luck.sequel)
        elif own.provokes and (not target.retaliated or target.stance.always_retaliates):
            target.retaliated = True
            self._strike(figure, target.stance.attack - PENALTY * target.stance.shoots, luck.sequel)
            figure.paralysed = luck.mood < target.stance.petrifies

    def _strike(self, target: Figure, blow: float, die: float) -> bool:
        """Whether it still stands. Rounding down makes -1, 0 or +1 of the die, and odds of any fraction."""
        harm = int(blow + 3 * die - 1 - target.stance.defense - GUARD * target.defending)
        target.paralysed = False
        if harm <= 0:
            return True
        if stance := target.stance.after[min(harm, HARDEST_BLOW)]:
            target.stance = stance
            return True
        target.acted = True
        self._armies[target.seat].remove(target)
        self._empty |= 1 << target.hex
        return False


def _blow(attacker: Stance, target: Stance) -> int:
    blow = int(attacker.attack - target.defense + 0.5)
    return 0 if blow < 0 else blow if blow < HARDEST_BLOW else HARDEST_BLOW


def _threatened(enemies: list[Figure]) -> HexSet:
    hexes = 0
    for enemy in enemies:
        if not enemy.stance.shoots:
            hexes |= WITHIN[enemy.hex][min(enemy.stance.speed + 1, WIDEST)]
    return hexes
