"""The battlefield (H-106 to H-108) and what stands on it."""

from functools import lru_cache

from tablee.games.homm3.state import ATTACKER, DEFENDER, OFF_BOARD, Heroes, Obstacle, Ongoing, Unit, UnitId
from tablee.kit.bits import bit_set
from tablee.kit.hexes import Hex, HexGrid, HexSet

GRID = HexGrid("ABCDEFGHI", 13)
TOWER = GRID.add_outpost("tower", (12, 4))
"""Where the Arrow Tower stands (H-102)."""
ZONES = {"left": GRID.in_columns(1, 2), "right": GRID.in_columns(12, 13)}


def on_board(game: Heroes) -> list[Unit]:
    return [unit for unit in game.units if unit.hex != OFF_BOARD]


def army(game: Heroes, seat: int) -> list[Unit]:
    """The seat's units in the combat, the Arrow Tower included."""
    return [unit for unit in game.units if unit.seat == seat and unit.hex != OFF_BOARD]


def figures(game: Heroes) -> list[Unit]:
    """The units that stand on a hex, which the Arrow Tower does not."""
    return [unit for unit in game.units if OFF_BOARD < unit.hex < TOWER]


def units_in(game: Heroes, hexes: HexSet) -> list[Unit]:
    return [unit for unit in game.units if unit.hex != OFF_BOARD and hexes >> unit.hex & 1]


def either_has_left(game: Heroes, a: UnitId, b: UnitId) -> bool:
    return OFF_BOARD in (game.units[a].hex, game.units[b].hex)


def neighbours(game: Heroes, hex: Hex, seat: int) -> list[Unit]:
    """The seat's units next to a hex."""
    around = GRID.next_to[hex]
    return [unit for unit in game.units if unit.hex in around and unit.seat == seat]


def adjacent(a: Hex, b: Hex) -> bool:
    return OFF_BOARD not in (a, b) and bool(GRID.around[a] >> b & 1)


def obstacle_hexes(game: Heroes) -> HexSet:
    return _blocked(ATTACKER, *game.obstacles)


def blocked_hexes(game: Heroes, seat: int) -> HexSet:
    """By tokens, for this seat's units: defenders pass through the middle of the gate (H-101)."""
    return _blocked(seat, *game.obstacles)


@lru_cache(maxsize=1 << 8)
def _blocked(seat: int, *obstacles: Obstacle) -> HexSet:
    covered = bit_set(hex for obstacle in obstacles for hex in obstacle.hexes)
    if seat == DEFENDER:
        covered &= ~bit_set(hex for obstacle in obstacles for hex in obstacle.open_to_defenders)
    return covered


def free_hexes(game: Heroes, seat: int = ATTACKER) -> HexSet:
    """Those with no unit and no token that blocks this seat's units. A Fire Wall does not block."""
    taken = _blocked(seat, *game.obstacles)
    for unit in game.units:
        if unit.hex != OFF_BOARD:
            taken |= 1 << unit.hex
    return GRID.all & ~taken


def fire_walls(game: Heroes) -> list[Ongoing]:
    return [effect for effect in game.ongoing if effect.kind == "fire_wall"]


def is_over(game: Heroes) -> bool:
    """Whether an army is gone (H-49) or has fled. The Arrow Tower cannot fight on alone (H-102)."""
    if game.players[ATTACKER].has_fled or game.players[DEFENDER].has_fled:
        return True
    for first in game.units:
        if OFF_BOARD < first.hex < TOWER:
            for last in reversed(game.units):  # An army's units are listed together, so this is short.
                if last.seat != first.seat and OFF_BOARD < last.hex < TOWER:
                    return False
            break
    return True
