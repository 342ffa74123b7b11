"""The walls and the gate as they stand, and the cover that they give (H-100, H-104). Nothing here acts."""

from tablee.games.homm3.rules.board import GRID, TOWER, adjacent
from tablee.games.homm3.rules.units import is_ranged
from tablee.games.homm3.state import DEFENDER, Heroes, Obstacle, Unit

WALL_COLUMN = 11


def standing_walls(game: Heroes) -> list[Obstacle]:
    """The gate included. In a siege they are the only obstacles."""
    is_siege = game.obstacles and game.obstacles[0].token in game.pack.fortifications
    return game.obstacles if is_siege else []


def walls_in_reach(game: Heroes, unit: Unit) -> list[Obstacle]:
    """Those that the unit can demolish from where it stands (H-101)."""
    walls = standing_walls(game)
    if not walls or is_ranged(game, unit):
        return []
    return [wall for wall in walls if any(adjacent(unit.hex, hex) for hex in wall.hexes)]


def is_sheltered(game: Heroes, unit: Unit) -> bool:
    """Whether it is a defender inside the town, in a row whose wall still stands."""
    behind = GRID.columns.get(unit.hex, 0) - WALL_COLUMN
    if unit.seat != DEFENDER or behind <= 0:
        return False
    return any(unit.hex - behind in wall.hexes for wall in standing_walls(game))


def cover(game: Heroes, attacker: Unit, target: Unit) -> int:
    if not is_sheltered(game, target) or not is_ranged(game, attacker) or attacker.hex == TOWER:
        return 0
    return game.pack.figures.cover if GRID.columns[attacker.hex] < WALL_COLUMN else 0
