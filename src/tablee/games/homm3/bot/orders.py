"""Where a unit should go, and whom it should attack."""

from functools import cached_property
from math import ceil

from tablee.games.homm3.bot.strikes import attack_gain, stray_gain
from tablee.games.homm3.bot.worth import loss, punch
from tablee.games.homm3.rules.board import GRID, TOWER, adjacent, army, fire_walls, free_hexes, obstacle_hexes
from tablee.games.homm3.rules.clash import targets
from tablee.games.homm3.rules.movement import burns, flies, reach, route
from tablee.games.homm3.rules.units import initiative, is_ranged, side
from tablee.games.homm3.rules.walls import standing_walls
from tablee.games.homm3.state import DEFENDER, Heroes, Unit
from tablee.kit.bits import bit_set, members
from tablee.kit.hexes import Hex, HexSet

ZEAL = 0.4
"""What any attack is worth besides its damage: it uses up a retaliation, and cards may yet improve it."""
FEAR = 0.75
"""What a retaliation weighs, beside the same damage dealt."""
STEP = 0.08
"""The cost of each hex still to walk."""
BREACH = 0.1
"""What bringing down each hex of a wall is worth to a besieger."""
SALLY_ROUND = 4
"""Until then, defenders wait behind their walls."""
FAR = 30
"""More steps than any walk takes."""


class Orders:
    """One unit's prospects, as the board stands."""

    def __init__(self, game: Heroes, unit: Unit) -> None:
        self.game, self.unit = game, unit
        self.enemies = [enemy for enemy in army(game, 1 - unit.seat) if enemy.hex != TOWER]
        self.walls = {wall.token: bit_set(wall.hexes) for wall in standing_walls(game)}
        self.shoots = is_ranged(game, unit)
        # How much a retaliation weighs, and how much the blows that may come later. Both wear off, or two
        # careful armies would stare at each other until the last round. Caution is greatest at first, while
        # there is still a first strike to give away.
        self.fear = FEAR * _waning(game.round, 5, 10)
        self.caution = 0.3 * (_waning(game.round, 2, 4) + _waning(game.round, 4, 8))

    def attack(self, target: Unit, origin: Hex) -> float:
        gain = self._melee_gains[target.id] if adjacent(origin, target.hex) else self._gain(target, origin)
        gain += stray_gain(self.game, self.unit, origin, target)
        return ZEAL + gain - self.caution * self.danger(origin)

    def gain_against(self, target: Unit) -> float:
        """From where it stands if it shoots, or else from beside the target."""
        return self._gain(target, self.unit.hex if self.shoots else _beside(target))

    def breach(self, wall: str) -> float:
        return -1.0 if self.unit.seat == DEFENDER else BREACH * (1 + self.walls[wall].bit_count())

    def wait(self, hex: Hex) -> float:
        """Of ending the activation there with no attack."""
        stays = self.shoots or (self.walls and self.unit.seat == DEFENDER and self.game.round < SALLY_ROUND)
        return (0.0 if stays else self._approach(hex)) - self.caution * self.danger(hex)

    def move(self, hex: Hex) -> float:
        """With the best that can be done on arrival."""
        near = [] if self.shoots else [enemy for enemy in self.enemies if adjacent(hex, enemy.hex)]
        walls = [] if self.shoots else [id for id, hexes in self.walls.items() if hexes & GRID.around[hex]]
        idle = self.wait(hex) + max([0.0, *map(self.breach, walls)])
        best = max([idle, *(self.attack(enemy, hex) for enemy in near)])
        return best - self.toll(hex)

    def toll(self, hex: Hex) -> float:
        """Of getting there."""
        if hex == self.unit.hex:
            return 0.0
        # Shuffling about for a trifle looks aimless, and of two equal hexes the nearer is the natural one.
        return self._burn(hex) + STEP / 2 + 0.002 * GRID.distance(self.unit.hex, hex)

    def landing(self, hex: Hex) -> float:
        """Of being set down there, out of turn."""
        return -self.danger(hex) - loss(
            self.game, self.unit, burns(self.game, self.unit, (self.unit.hex, hex))
        )

    def best(self) -> float:
        game, unit = self.game, self.unit
        attacks = [self.attack(target, unit.hex) for target in targets(game, unit)]
        return max([self.wait(unit.hex), *attacks, *map(self.move, members(reach(game, unit)))])

    def danger(self, hex: Hex) -> float:
        """What the enemies who could come to blows there stand to gain. Shots fall anywhere alike."""
        gains = [gain for hexes, gain in self._threats if hexes >> hex & 1]
        return (max(gains) + sum(gains)) / 2 if gains else 0.0

    @cached_property
    def _threats(self) -> list[tuple[HexSet, float]]:
        game, unit = self.game, self.unit
        friends = bit_set(friend.hex for friend in army(game, unit.seat) if friend is not unit)
        threats = []
        for enemy in self.enemies if unit.hex != TOWER else ():
            if not (enemy.paralysed or is_ranged(game, enemy)):
                hexes = GRID.grow(reach(game, enemy) | 1 << enemy.hex)
                gain = max(0.0, attack_gain(game, enemy, _beside(unit), unit))
                # An enemy that has another target anyway gains little from being offered this one.
                threats.append((hexes, gain * (0.5 if hexes & friends else 1.0)))
        return threats

    @cached_property
    def _melee_gains(self) -> dict[int, float]:
        return {enemy.id: self._gain(enemy, _beside(enemy)) for enemy in self.enemies}

    def _gain(self, target: Unit, origin: Hex) -> float:
        gain = attack_gain(self.game, self.unit, origin, target, self.fear)
        if adjacent(origin, target.hex) and is_ranged(self.game, target):
            # A shooter with an enemy beside it loses its choice of targets, and has the penalty.
            gain += 0.15 * punch(side(self.game, target))
        return gain

    def _approach(self, hex: Hex) -> float:
        """The most tempting fight within walking distance: always less than a fight now.

        It stops a step short, since a unit that stands beside an enemy without attacking looks lost.
        """
        speed = max(1, initiative(self.game, self.unit))
        prospects = []
        for enemy, steps_to in self._walks.items():
            steps = steps_to.get(hex, FAR)
            prize = max(0.0, self._melee_gains[enemy]) * 0.4 ** max(1, ceil(steps / speed))
            prospects.append(prize - STEP * abs(steps - 1))
        return max(prospects, default=0.0)

    @cached_property
    def _walks(self) -> dict[int, dict[Hex, int]]:
        """For each enemy, the steps from any hex to a place beside it."""
        game, unit = self.game, self.unit
        clear = (free_hexes(game, unit.seat) & ~self._fires) | 1 << unit.hex
        walks = {}
        for enemy in self.enemies:
            steps = _steps_from(GRID.around[enemy.hex] & clear, GRID.all if flies(game, unit) else clear)
            if unit.hex not in steps:
                # The way is barred for now: draw near, and count on the crowd to thin or the wall to fall.
                ground = GRID.all ^ obstacle_hexes(game) | sum(self.walls.values())
                steps = {hex: n + 4 for hex, n in _steps_from(GRID.around[enemy.hex], ground).items()}
            walks[enemy.id] = steps
        return walks

    @cached_property
    def _fires(self) -> HexSet:
        return bit_set(wall.hex for wall in fire_walls(self.game))

    def _burn(self, hex: Hex) -> float:
        game, unit = self.game, self.unit
        if not self._fires:
            return 0.0
        cool = GRID.flood(unit.hex, initiative(game, unit), free_hexes(game, unit.seat) & ~self._fires)
        harm = 0 if cool >> hex & 1 else burns(game, unit, route(game, unit, hex))
        return (self.fear + 0.1) * loss(game, unit, harm)


def _waning(now: int, full_until: int, gone_by: int) -> float:
    return min(1.0, max(0.0, (gone_by - now) / (gone_by - full_until)))


def _beside(unit: Unit) -> Hex:
    """Any hex next to it: a melee goes alike from all of them."""
    return GRID.around[unit.hex].bit_length() - 1


def _steps_from(ring: HexSet, passable: HexSet) -> dict[Hex, int]:
    steps: dict[Hex, int] = {}
    seen, count = ring, 0
    while ring:
        steps |= dict.fromkeys(members(ring), count)
        ring = GRID.grow(ring) & passable & ~seen
        seen, count = seen | ring, count + 1
    return steps
