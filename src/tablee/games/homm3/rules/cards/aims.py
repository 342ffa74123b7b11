"""The units at which cards may be played."""

from collections.abc import Callable

from tablee.games.homm3.pack import Target
from tablee.games.homm3.rules.board import army, on_board
from tablee.games.homm3.rules.cards.uses import Aims, Play
from tablee.games.homm3.rules.immunity import can_affect
from tablee.games.homm3.rules.units import is_ranged
from tablee.games.homm3.state import Heroes, Unit, UnitId

Group = Callable[[Heroes, int], list[Unit]]


def own_attacker(game: Heroes, seat: int) -> list[Unit]:
    return _if_owned(game, seat, game.clash.attacker) if game.clash else []


def own_attacked(game: Heroes, seat: int) -> list[Unit]:
    return _if_owned(game, seat, game.clash.target) if game.clash else []


TARGETS: dict[Target, Group] = {
    "any_unit": lambda game, seat: on_board(game),
    "own_unit": army,
    "own_melee_attacker": lambda game, seat: [u for u in own_attacker(game, seat) if not is_ranged(game, u)],
    "own_attacked": own_attacked,
    "enemy_attacker": lambda game, seat: own_attacker(game, 1 - seat),
    "attacked_enemy": lambda game, seat: own_attacked(game, 1 - seat),
}


def among(group: Group, only: Callable[[Heroes, Play, Unit], object] | None = None) -> Aims:
    """The units of a group that are not immune to the card and that pass a further test."""

    def aims(game: Heroes, play: Play) -> list[UnitId]:
        return [
            unit.id
            for unit in group(game, play.seat)
            if (only is None or only(game, play, unit)) and can_affect(game, play.card, play.effect, unit)
        ]

    return aims


def _if_owned(game: Heroes, seat: int, id: UnitId) -> list[Unit]:
    unit = game.units[id]
    return [unit] if unit.seat == seat else []
