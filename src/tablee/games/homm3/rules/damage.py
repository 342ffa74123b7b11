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
    """Each side whose damage has reached its health falls."""
    while unit.damage >= health(game, unit):
        cloaks = unit.cloaks
        shed_side(game, unit)
        if unit.hex == OFF_BOARD:
            return destroy(game, unit)
        if cloaks:
            player = game.players[unit.seat]
            move(player.table, cloaks[-1].card, player.discard)
            game.emit("cloak_fell", "H-34", unit=unit.id, card=cloaks[-1].card)
        else:
            game.emit("flipped", "H-16", unit=unit.id)
    return []


def shed_side(game: Heroes, unit: Unit) -> None:
    """The side that shows falls, and the excess carries over. Only the unit changes."""
    excess = unit.damage - health(game, unit)
    if unit.cloaks:
        unit.damage, unit.cloaks = unit.cloaks[-1].damage_beneath + excess, unit.cloaks[:-1]
    elif unit.side == "pack":
        unit.side, unit.damage = "few", excess
    else:
        unit.hex = OFF_BOARD


def destroy(game: Heroes, unit: Unit) -> list[Step]:
    unit.hex = OFF_BOARD
    traits = abilities(game, unit)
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
    is_present = unit.hex != OFF_BOARD or game.is_adventuring
    return is_present and not unit.paralysed and "paralysis_immune" not in abilities(game, unit)


def paralyse(game: Heroes, unit: Unit) -> None:
    if can_be_paralysed(game, unit):
        unit.paralysed = True
        game.emit(*(("stunned", "H-70") if game.is_adventuring else ("paralysed", "H-30")), unit=unit.id)


def lift_paralysis(game: Heroes, unit: Unit) -> None:
    if unit.paralysed:
        unit.paralysed = False
        game.emit(
            *(("stun_lifted", "H-70") if game.is_adventuring else ("paralysis_lifted", "H-30")), unit=unit.id
        )
