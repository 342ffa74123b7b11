"""A rough combat with no cards, played on from a position some hundred times faster than the real one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from tablee.games.homm3.bot.stances import HARDEST_BLOW, Stance
from tablee.games.homm3.rules.board import GRID, TOWER, blocked_hexes
from tablee.games.homm3.rules.clash import LONG_RANGE
from tablee.games.homm3.state import SEATS, Heroes, Unit
from tablee.kit.hexes import Hex, HexSet

PENALTY, GUARD = 4 / 9, 1 / 3
"""The damage lost to the lower of two dice, and to a defense token."""
FEAR, ZEAL = 0.75, 0.4
WARY_ROUNDS = 3
"""In which a unit with nobody to attack keeps out of reach."""
WIDEST = 20
WITHIN = {
    hex: list(accumulate(range(WIDEST), lambda near, _: GRID.grow(near), initial=1 << hex))
    for hex in GRID.names
}
"""The hexes at each distance from a hex, or nearer."""
DICE_A_TURN = 3
"""For an attack, a second shot and a retaliation."""


@dataclass(slots=True, eq=False)
class Figure:
    id: int
    seat: int
    hex: Hex
    stance: Stance
    rests: bool
    """It has acted in this round, or will skip it."""
    retaliated: bool
    defending: bool
    sleeps: bool
    """It will skip the next round."""


class Sketch:
    def __init__(self, game: Heroes, stances: Sequence[tuple[Unit, Stance]]) -> None:
        self._round, self._holder = game.round, game.order.holder
        self._open = [GRID.all & ~blocked_hexes(game, seat) for seat in SEATS]
        self._armies: tuple[list[Figure], ...] = ([], [])
        self._empty = GRID.all
        for unit, stance in stances:
            rests, sleeps = unit.acted or unit.paralysed, unit.acted and unit.paralysed
            figure = Figure(
                unit.id, unit.seat, unit.hex, stance, rests, unit.retaliated, unit.defending, sleeps
            )
            self._armies[unit.seat].append(figure)
            self._empty &= ~(1 << unit.hex)

    def play(self, rounds: Sequence[Sequence[float]]) -> list[float]:
        """The worth of each army after this round and those that follow.

        Each round gives every unit its own dice, from 0 to 3, so that two sketches of nearly the same
        position have the same luck.
        """
        left, right = self._armies
        for dice in rounds:
            for figure in sorted(
                left + right, key=lambda each: (-each.stance.speed, each.seat != self._holder)
            ):
                if not figure.rests and left and right:
                    self._activate(figure, dice)
            for figure in left + right:
                figure.rests, figure.sleeps, figure.retaliated = figure.sleeps, False, False
            self._round += 1
        return [sum(figure.stance.worth for figure in army) for army in self._armies]

    def _activate(self, figure: Figure, dice: Sequence[float]) -> None:
        for _ in range(figure.stance.mends):
            figure.stance = figure.stance.healed or figure.stance
        own, here, enemies = figure.stance, figure.hex, self._armies[1 - figure.seat]
        could_defend, figure.defending = not figure.defending, False
        around = GRID.around[here]
        beside = [enemy for enemy in enemies if around >> enemy.hex & 1]
        stops, free = 1 << here, self._open[figure.seat] & self._empty
        if own.shoots:
            targets = beside or enemies
        else:
            if not any(enemy.stance.roots for enemy in beside):
                near = WITHIN[here][min(own.speed, WIDEST)]
                stops |= near & free if own.flies else GRID.flood(here, own.speed, free)
            reached = GRID.grow(stops)
            targets = [
                enemy for enemy in enemies if reached >> enemy.hex & 1 and GRID.around[enemy.hex] & stops
            ]
        is_melee = bool(beside) or not own.shoots
        if target := _best_target(own, targets, is_melee):
            if is_melee and target not in beside:
                self._move(figure, GRID.around[target.hex] & stops)
            self._attack(figure, target, is_melee, dice)
            return
        figure.defending = could_defend
        if not targets:
            self._approach(figure, stops, GRID.all if own.flies else free | 1 << here)

    def _approach(self, figure: Figure, stops: HexSet, ground: HexSet) -> None:
        enemies = threatened = 0
        for enemy in self._armies[1 - figure.seat]:
            enemies |= 1 << enemy.hex
            if not enemy.stance.shoots:
                threatened |= WITHIN[enemy.hex][min(enemy.stance.speed + 1, WIDEST)]
        if self._round <= WARY_ROUNDS:
            stops = stops & ~threatened or stops
        self._move(
            figure, GRID.nearest(enemies, stops, ground) or GRID.nearest(enemies, stops, GRID.all) or stops
        )

    def _move(self, figure: Figure, hexes: HexSet) -> None:
        """To the nearest of these."""
        for near in WITHIN[figure.hex]:
            if near & hexes:
                self._empty |= 1 << figure.hex
                figure.hex = (near & hexes).bit_length() - 1
                self._empty &= ~(1 << figure.hex)
                return

    def _attack(self, figure: Figure, target: Figure, is_melee: bool, dice: Sequence[float]) -> None:
        own, first = figure.stance, DICE_A_TURN * figure.id
        blow: float = own.attack
        if own.shoots and figure.hex != TOWER:
            blow -= PENALTY * (is_melee or not WITHIN[figure.hex][LONG_RANGE - 1] >> target.hex & 1)
        if not self._strike(target, blow + own.edge + dice[first]):
            return
        if not is_melee:
            if dice[first] < DICE_A_TURN * own.second_shot:
                self._strike(target, blow + dice[first + 1])
        elif own.provokes and (not target.retaliated or target.stance.always_retaliates):
            target.retaliated = True
            self._strike(figure, target.stance.attack - PENALTY * target.stance.shoots + dice[first + 2])

    def _strike(self, target: Figure, total: float) -> bool:
        """Whether it still stands."""
        harm = int(total - 1 - target.stance.defense - GUARD * target.defending)
        if harm <= 0:
            return True
        if stance := target.stance.after[min(harm, HARDEST_BLOW)]:
            target.stance = stance
            return True
        target.rests = True
        self._armies[target.seat].remove(target)
        self._empty |= 1 << target.hex
        return False


def _best_target(own: Stance, targets: Sequence[Figure], is_melee: bool) -> Figure | None:
    best, most = None, -ZEAL
    for target in targets:
        stance = target.stance
        blow = min(max(0, int(own.attack - stance.defense + 0.5)), HARDEST_BLOW)
        gain = stance.losses[blow]
        if is_melee and own.provokes and not target.retaliated and (standing := stance.after[blow]):
            gain -= FEAR * own.losses[min(max(0, int(standing.attack - own.defense + 0.5)), HARDEST_BLOW)]
        if gain > most:
            best, most = target, gain
    return best
