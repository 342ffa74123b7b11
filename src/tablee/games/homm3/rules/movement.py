"""Where a unit can go, by which path, and the Fire Walls on the way (H-20, H-82, H-85)."""

from itertools import combinations

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.rules.board import GRID, fire_walls, free_hexes
from tablee.games.homm3.rules.damage import Wound
from tablee.games.homm3.rules.immunity import card_damage
from tablee.games.homm3.rules.units import abilities, initiative, side
from tablee.games.homm3.state import OFF_BOARD, Heroes, Unit, UnitId
from tablee.kit.bits import bit_set
from tablee.kit.hexes import Hex, HexSet


def flies(game: Heroes, unit: Unit) -> bool:
    return side(game, unit).type == "flying"


def reach(game: Heroes, unit: Unit) -> HexSet:
    """The hexes on which a move may end."""
    free = free_hexes(game, unit.seat)
    if "blink" in abilities(game, unit):
        return free
    return GRID.flood(unit.hex, initiative(game, unit), GRID.all if flies(game, unit) else free) & free


def route(game: Heroes, unit: Unit, end: Hex) -> tuple[Hex, ...]:
    """The path to a hex in reach that burns least, then the shortest. It begins on the unit's hex."""
    if flies(game, unit):
        return GRID.path(unit.hex, end, GRID.all) or (unit.hex, end)
    free, fires = free_hexes(game, unit.seat), [wall.hex for wall in fire_walls(game)]
    if not fires:
        return GRID.path(unit.hex, end, free) or (unit.hex, end)
    avoided = [bit_set(some) for size in range(len(fires) + 1) for some in combinations(fires, size)]
    paths = [GRID.path(unit.hex, end, free & ~hexes) for hexes in avoided]
    in_range = [path for path in paths if path and len(path) - 1 <= initiative(game, unit)]
    return min(in_range, key=lambda path: (burns(game, unit, path), len(path)), default=(unit.hex, end))


def burns(game: Heroes, unit: Unit, path: tuple[Hex, ...]) -> int:
    """The damage that Fire Walls would deal along a path."""
    entered = path[-1:] if flies(game, unit) else path[1:]
    return sum(
        card_damage(game, wall.card, wall.amount, unit) for wall in fire_walls(game) if wall.hex in entered
    )


def burn(game: Heroes, unit: Unit) -> list[Step]:
    """What happens to a unit that has just entered its hex, by any means."""
    return [
        Wound(unit.id, card_damage(game, wall.card, wall.amount, unit), f"card.{wall.card}")
        for wall in fire_walls(game)
        if wall.hex == unit.hex
    ]


def put(game: Heroes, unit: Unit, hex: Hex, cause: str) -> list[Step]:
    """Lift a unit and set it down, which is not its move."""
    game.emit("put", "H-20", unit=unit.id, path=(unit.hex, hex), cause=cause)
    unit.hex = hex
    return burn(game, unit)


class Move(Step):
    unit: UnitId
    path: tuple[Hex, ...]
    """What is left of it, from the unit's hex."""

    def start(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        if unit.hex == OFF_BOARD or len(self.path) == 1:
            return None
        walls, stop = fire_walls(game), len(self.path) - 1
        if walls and not flies(game, unit):
            fires = [wall.hex for wall in walls]
            stop = next((i for i, hex in enumerate(self.path) if i and hex in fires), stop)
        walked, self.path = self.path[: stop + 1], self.path[stop:]
        unit.hex = walked[-1]
        game.emit("moved", "H-82", unit=unit.id, path=walked)
        return self.do(*burn(game, unit), then=self.start) if walls else None
