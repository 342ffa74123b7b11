"""Placing the armies in their zones (H-80, H-81, H-99)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.board import GRID, TOWER, ZONES, free_hexes
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.rules.units import initiative, is_ranged
from tablee.games.homm3.state import OFF_BOARD, SEATS, Heroes, Unit
from tablee.kit.bits import members
from tablee.kit.hexes import Hex

FORMATION_ROWS = "ECGAIDFBH"
BACK_COLUMNS, FRONT_COLUMNS = (1, 13), (2, 12)


def fielded(game: Heroes, seat: int) -> list[Unit]:
    """The units that the seat deploys."""
    return [unit for unit in game.units if unit.seat == seat and not unit.in_reserve and unit.hex != TOWER]


def undeployed(game: Heroes, seat: int) -> list[Unit]:
    return [unit for unit in fielded(game, seat) if unit.hex == OFF_BOARD]


def formation(game: Heroes, seat: int, is_left: bool) -> list[tuple[Unit, Hex]]:
    """A sound way to deploy: shooters at the back, and the quickest of each line nearest the middle."""
    units = sorted(fielded(game, seat), key=lambda unit: -initiative(game, unit))
    lines = [[unit for unit in units if is_ranged(game, unit) == shoots] for shoots in (True, False)]
    if game.players[seat].is_neutral:
        lines = [units]  # Each takes a row of its own.
    return [
        (unit, GRID.named[f"{row}{(BACK_COLUMNS if is_ranged(game, unit) else FRONT_COLUMNS)[not is_left]}"])
        for line in lines
        for unit, row in zip(line, FORMATION_ROWS, strict=False)
    ]


def deploy_in_formation(game: Heroes) -> None:
    game.players[0].zone, game.players[1].zone = "left", "right"
    for seat in SEATS:
        for unit, hex in formation(game, seat, is_left=seat == 0):
            unit.hex = hex
    game.emit("armies_deployed", "H-80")


class LeaveOut(Step):
    """A seat that owns more units than it may deploy says which stay behind."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        units = fielded(game, self.seat)
        if len(units) <= game.scenario.most_units:
            return None
        return self.do(PickUnit(self.seat, "leave_out", ids(units)), then=self.picked)

    def picked(self, game: Heroes, unit: Unit) -> Flow:
        unit.in_reserve = True
        game.emit("left_out", "H-81", unit=unit.id)
        return self.start(game)


class Deploy(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        if not undeployed(game, self.seat):
            self.seat = 1 - self.seat
        if not undeployed(game, self.seat):
            return None
        player = game.players[self.seat]
        if player.is_neutral:
            places = formation(game, self.seat, is_left=player.zone == "left")
            unit, hex = next(place for place in places if place[0].hex == OFF_BOARD)
            return self.placed(game, pick("deploy", unit=unit.id, hex=hex))
        key = "deploy" if player.zone else "deploy_first"
        return self.ask(key, self.seat, self.places, then=self.placed)

    def places(self, game: Heroes, seat: int) -> list[Pick]:
        zone = ZONES.get(game.players[seat].zone, ZONES["left"] | ZONES["right"])
        hexes = members(zone & free_hexes(game))
        return [pick("deploy", unit=unit.id, hex=hex) for unit in undeployed(game, seat) for hex in hexes]

    def placed(self, game: Heroes, choice: Pick) -> Flow:
        own, other = game.players[self.seat], game.players[1 - self.seat]
        own.zone, other.zone = ("left", "right") if ZONES["left"] >> choice.hex & 1 else ("right", "left")
        game.units[choice.unit].hex = choice.hex
        game.emit("deployed", "H-80", unit=choice.unit, path=(choice.hex,))
        self.seat = 1 - self.seat
        return self.start(game)
