"""Abilities that act as the combat starts, as their unit activates, or as it is destroyed."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Ability
from tablee.games.homm3.rules.board import army
from tablee.games.homm3.rules.damage import heal, reinforce
from tablee.games.homm3.rules.deck import discard_at_random, draw
from tablee.games.homm3.rules.morale import ReturnMorale, has_positive
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.rules.points import ACTIVATES, COMBAT_STARTS, IS_DESTROYED, announce
from tablee.games.homm3.state import NECROPOLIS, Heroes, Unit, UnitId


@COMBAT_STARTS.on("opening_draw")
def opening_draw(game: Heroes, unit: Unit, ability: Ability) -> None:
    announce(game, unit.id, "opening_draw")
    draw(game, unit.seat, ability.n)


@ACTIVATES.on("regenerate")
def regenerate(game: Heroes, unit: Unit, ability: Ability) -> None:
    if unit.damage:
        announce(game, unit.id, "regenerate")
        heal(game, unit, ability.n)


@ACTIVATES.on("enemy_discards")
def enemy_discards(game: Heroes, unit: Unit, ability: Ability) -> None:
    if game.players[1 - unit.seat].hand:
        announce(game, unit.id, "enemy_discards")
        discard_at_random(game, 1 - unit.seat, ability.n)


@ACTIVATES.on("strip_morale")
def strip_morale(game: Heroes, unit: Unit, ability: Ability) -> Step | None:
    if not has_positive(game, 1 - unit.seat):
        return None
    announce(game, unit.id, "strip_morale")
    return ReturnMorale(1 - unit.seat)


@ACTIVATES.on("spell_boost")
def spell_boost(game: Heroes, unit: Unit, ability: Ability) -> None:
    player = game.players[unit.seat]
    if not player.has_cast:
        announce(game, unit.id, "spell_boost")
        player.spell_boost += ability.n


@ACTIVATES.on("mend_or_attack")
def mend_or_attack(game: Heroes, unit: Unit, ability: Ability) -> Step | None:
    assert game.turn
    announce(game, unit.id, "mend_or_attack")
    if damaged := [friend for friend in army(game, unit.seat) if friend.damage and friend is not unit]:
        return Mend(unit.seat, ids(damaged), ability.n)
    game.turn.attack_bonus += 1
    return None


class Mend(Step):
    seat: int
    among: tuple[UnitId, ...]
    amount: int

    def start(self, game: Heroes) -> Flow:
        return self.do(PickUnit(self.seat, "mend", self.among), then=self.mend)

    def mend(self, game: Heroes, unit: Unit) -> None:
        heal(game, unit, self.amount)


@IS_DESTROYED.on("raise_on_defeat")
def raise_on_defeat(game: Heroes, unit: Unit, ability: Ability) -> Step | None:
    is_claimed = game.players[1 - unit.seat].faction == NECROPOLIS and not _is_friendly_fire(game, unit)
    return RaiseOnDefeat(1 - unit.seat) if is_claimed else None


def _is_friendly_fire(game: Heroes, unit: Unit) -> bool:
    if game.casting:
        return game.casting.seat == unit.seat
    # A unit that falls in its own strike has met a Fire Shield.
    attacker = game.units[game.clash.attacker] if game.clash else unit
    return attacker is not unit and attacker.seat == unit.seat


class RaiseOnDefeat(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        few = [
            u for u in army(game, self.seat) if u.side == "few" and game.pack.units[u.card].tier == "bronze"
        ]
        return self.do(PickUnit(self.seat, "raise", ids(few)), then=self.reinforce)

    def reinforce(self, game: Heroes, unit: Unit | None = None) -> None:
        if unit:
            reinforce(game, unit)
