"""Damage, flips, healing and paralysis (H-16, H-17, H-30)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.rules.ongoing import end_ongoing
from tablee.games.homm3.rules.points import IS_DESTROYED
from tablee.games.homm3.rules.units import abilities, health
from tablee.games.homm3.state import OFF_BOARD, Heroes, Unit, UnitId
from tablee.kit.piles import move


class Wound(Step):
    unit: UnitId
    amount: int
    cause: str = ""
    """The key of the card's or ability's name, unless it is an attack."""

    def start(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        if unit.hex == OFF_BOARD:
            return None
        if self.cause:
            game.emit("harmed", "H-16", unit=unit.id, n=self.amount, cause=self.cause)
        if self.amount:
            lift_paralysis(game, unit)
            unit.damage += self.amount
        return self.do(*topple(game, unit))


def topple(game: Heroes, unit: Unit) -> list[Step]:
    """Each side whose damage has reached its health falls, and the excess carries over."""
    while (excess := unit.damage - health(game, unit)) >= 0:
        if unit.cloaks:
            cloak, unit.cloaks = unit.cloaks[-1], unit.cloaks[:-1]
            unit.damage = cloak.damage_beneath + excess
            player = game.players[unit.seat]
            move(player.table, cloak.card, player.discard)
            game.emit("cloak_fell", "H-34", unit=unit.id, card=cloak.card)
        elif unit.side == "pack":
            unit.side, unit.damage = "few", excess
            game.emit("flipped", "H-16", unit=unit.id)
        else:
            return _destroy(game, unit)
    return []


def _destroy(game: Heroes, unit: Unit) -> list[Step]:
    traits = abilities(game, unit)
    unit.hex = OFF_BOARD
    game.players[unit.seat].has_lost_unit = True
    game.emit("destroyed", "H-16", unit=unit.id)
    end_ongoing(game, [effect for effect in game.ongoing if effect.unit == unit.id])
    return IS_DESTROYED.fire(game, unit, traits)


def heal(game: Heroes, unit: Unit, amount: int) -> None:
    if healed := min(amount, unit.damage):
        unit.damage -= healed
        game.emit("healed", "H-17", unit=unit.id, n=healed)


def reinforce(game: Heroes, unit: Unit) -> None:
    unit.side = "pack"
    game.emit("reinforced", "H-17", unit=unit.id)


def can_be_paralysed(game: Heroes, unit: Unit) -> bool:
    return unit.hex != OFF_BOARD and not unit.paralysed and "paralysis_immune" not in abilities(game, unit)


def paralyse(game: Heroes, unit: Unit) -> None:
    if can_be_paralysed(game, unit):
        unit.paralysed = True
        game.emit("paralysed", "H-30", unit=unit.id)


def lift_paralysis(game: Heroes, unit: Unit) -> None:
    if unit.paralysed:
        unit.paralysed = False
        game.emit("paralysis_lifted", "H-30", unit=unit.id)
