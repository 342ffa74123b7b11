"""Raising a town's defences, and bringing them down (H-100 to H-103, H-110)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.board import GRID, TOWER, army
from tablee.games.homm3.rules.damage import destroy
from tablee.games.homm3.rules.walls import standing_walls
from tablee.games.homm3.state import DEFENDER, Heroes, Obstacle, Unit, UnitId
from tablee.kit.hexes import Hex

ARROW_TOWER = "arrow_tower"


def fortify(game: Heroes) -> None:
    game.obstacles += [fortification(game.pack, token) for token in game.pack.fortifications]
    game.units.append(Unit(len(game.units), DEFENDER, ARROW_TOWER, "neutral", TOWER))
    game.emit("fortified", "H-100", seat=DEFENDER)


def fortification(pack: Pack, token: str) -> Obstacle:
    wall = pack.fortifications[token]
    return Obstacle(token, _hexes(wall.hexes), _hexes(wall.open_to_defenders))


def _hexes(names: tuple[str, ...]) -> tuple[Hex, ...]:
    return tuple(GRID.named[name] for name in names)


class Demolish(Step):
    """It is the unit's attack, but involves no die, card or ability."""

    unit: UnitId
    token: str

    def start(self, game: Heroes) -> Flow:
        wall = next(wall for wall in game.obstacles if wall.token == self.token)
        game.obstacles.remove(wall)
        game.emit("demolished", "H-100", unit=self.unit, token=self.token, path=wall.hexes)
        tower = next((unit for unit in army(game, DEFENDER) if unit.hex == TOWER), None)
        if tower is None or standing_walls(game):
            return None
        game.emit("tower_fell", "H-102", unit=tower.id)
        return self.do(*destroy(game, tower))
