"""Small questions that many rules ask. Each names its cause, from which the prompt takes its words."""

from collections.abc import Iterable

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.state import Heroes, Unit, UnitId
from tablee.kit.hexes import Hex

DECLINE = pick("decline")


def ids(units: Iterable[Unit]) -> tuple[UnitId, ...]:
    return tuple(unit.id for unit in units)


class PickUnit(Step):
    """Gives the unit, or nothing if there is none or the seat declines."""

    seat: int
    cause: str
    among: tuple[UnitId, ...]
    optional: bool = False

    def start(self, game: Heroes) -> Flow:
        if not self.among:
            return None
        if game.players[self.seat].is_neutral:
            # Neutrals spare their friends. Hexes are numbered by row, then by column (H-99).
            return min((game.units[id] for id in self.among), key=lambda u: (u.seat == self.seat, u.hex))
        return self.ask(self.cause, self.seat, self.units, then=self.picked, public=True)

    def units(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("unit", unit=unit) for unit in self.among] + [DECLINE] * self.optional

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        return None if choice is DECLINE else game.units[choice.unit]


class PickHex(Step):
    """Gives the hex, or nothing if there is none or the seat declines."""

    seat: int
    cause: str
    among: tuple[Hex, ...]
    optional: bool = False

    def start(self, game: Heroes) -> Flow:
        if not self.among:
            return None
        if game.players[self.seat].is_neutral:
            return min(self.among)
        return self.ask(self.cause, self.seat, self.hexes, then=self.picked, public=True)

    def hexes(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("hex", hex=hex) for hex in self.among] + [DECLINE] * self.optional

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        return None if choice is DECLINE else choice.hex
