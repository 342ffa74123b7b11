"""Abilities that replace the whole move and attack (H-18)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.board import GRID, army, free_hexes
from tablee.games.homm3.rules.damage import reinforce
from tablee.games.homm3.rules.deck import Dig, can_draw
from tablee.games.homm3.rules.movement import burn
from tablee.games.homm3.rules.pickers import PickHex
from tablee.games.homm3.rules.points import announce
from tablee.games.homm3.rules.units import abilities, initiative
from tablee.games.homm3.state import Heroes, Unit, UnitId
from tablee.kit.bits import members
from tablee.kit.hexes import Hex

DEMONS = "demons"


def other_actions(game: Heroes, unit: Unit) -> list[Pick]:
    traits = abilities(game, unit)
    choices = []
    if "dig_spell" in traits and can_draw(game, unit.seat):
        choices.append(pick("other", "dig_spell"))
    if (
        "summon_demons" in traits
        and game.players[unit.seat].has_lost_unit
        and not _demons_in_reserve(game, unit.seat)
    ):
        demons = _demons_in_play(game, unit.seat)
        if demons.side == "few" if demons else GRID.around[unit.hex] & free_hexes(game, unit.seat):
            choices.append(pick("other", "summon_demons"))
    return choices


def other_action(game: Heroes, unit: Unit, choice: Pick) -> Step:
    announce(game, unit.id, choice.name)
    if choice.name == "dig_spell":
        count = abilities(game, unit)["dig_spell"].n
        return Dig(unit.seat, count, "spell", at_once=count)
    return SummonDemons(unit.id)


def _demons_in_play(game: Heroes, seat: int) -> Unit | None:
    return next((unit for unit in army(game, seat) if unit.card == DEMONS), None)


def _demons_in_reserve(game: Heroes, seat: int) -> bool:
    """The faction's one card is then not there to be summoned."""
    return any(unit.in_reserve and (unit.seat, unit.card) == (seat, DEMONS) for unit in game.units)


class SummonDemons(Step):
    summoner: UnitId

    def start(self, game: Heroes) -> Flow:
        summoner = game.units[self.summoner]
        if demons := _demons_in_play(game, summoner.seat):
            reinforce(game, demons)
            return None
        hexes = members(GRID.around[summoner.hex] & free_hexes(game, summoner.seat))
        return self.do(PickHex(summoner.seat, "summon_demons", tuple(hexes)), then=self.summon)

    def summon(self, game: Heroes, hex: Hex) -> Flow:
        summoner = game.units[self.summoner]
        # The faction has one Demons card, so fallen Demons come back as the same unit.
        fallen = (unit.id for unit in game.units if (unit.seat, unit.card) == (summoner.seat, DEMONS))
        id = next(fallen, len(game.units))
        demons = Unit(id, summoner.seat, DEMONS, "few", hex)
        game.units[id : id + 1] = [demons]
        demons.acted = initiative(game, demons) > initiative(game, summoner)
        game.emit("summoned", "H-18", unit=id, path=(hex,))
        return self.do(*burn(game, demons))
