"""Cards that help a unit, for one strike (H-28) or for as long as they stay on the table (H-29)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.rules.board import army, figures
from tablee.games.homm3.rules.cards.aims import among, own_attacked, own_attacker
from tablee.games.homm3.rules.cards.reactions import ignore_die
from tablee.games.homm3.rules.cards.uses import Play, is_in_clash, use
from tablee.games.homm3.rules.clash import rolls_die
from tablee.games.homm3.rules.damage import heal, lift_paralysis
from tablee.games.homm3.rules.deck import Discard, draw
from tablee.games.homm3.rules.movement import put
from tablee.games.homm3.rules.ongoing import begin_ongoing
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.rules.units import cloak_of
from tablee.games.homm3.state import Heroes, Ongoing, Unit, UnitId, WornCloak
from tablee.kit.piles import move


def factor(game: Heroes, play: Play) -> int:
    """A specialty counts double on its own kind of unit."""
    return 2 if game.units[play.unit].card in play.card.doubled_for else 1


def _has_other_cards(game: Heroes, play: Play, unit: Unit) -> bool:
    return len(game.players[play.seat].hand) > 1


@use("attack", at=("attack",), aims=among(own_attacker))
@use("defense", at=("attack",), aims=among(own_attacked))
def raise_for_one_strike(game: Heroes, play: Play) -> None:
    assert game.clash
    game.clash.attack += play.effect.attack * factor(game, play)
    game.clash.defense += play.effect.defense * factor(game, play)


@use("draw_if_spell", at=("attack",), aims=among(own_attacker))
def raise_and_draw_if_spell(game: Heroes, play: Play) -> None:
    raise_for_one_strike(game, play)
    if any(game.pack.cards[face].kind == "spell" for face in play.discarded):
        draw(game, play.seat, 1)


@use("return_to_hand", at=("attack",), aims=among(own_attacked))
def raise_and_return(game: Heroes, play: Play) -> None:
    raise_for_one_strike(game, play)
    player = game.players[play.seat]
    move(player.played, play.id, player.hand)
    game.emit("card_returned", "H-11", seat=play.seat, cards=(play.id,))


@use("attack_per_discard", at=("attack",), aims=among(own_attacker, _has_other_cards))
@use("defense_per_discard", at=("attack",), aims=among(own_attacked, _has_other_cards))
def raise_per_discard(game: Heroes, play: Play) -> Step:
    return RaisePerDiscard(play.seat, play.id, is_attack=play.effect.special == "attack_per_discard")


class RaisePerDiscard(Step):
    seat: int
    card: str
    is_attack: bool

    def start(self, game: Heroes) -> Flow:
        return self.do(Discard(self.seat, f"card.{self.card}"), then=self.paid)

    def paid(self, game: Heroes, discarded: tuple[str, ...]) -> None:
        assert game.clash
        if self.is_attack:
            game.clash.attack += len(discarded)
        else:
            game.clash.defense += len(discarded)


@use(
    "triple_die",
    at=("attack",),
    aims=among(own_attacker, lambda game, *_: game.clash and rolls_die(game, game.clash)),
)
def triple_die(game: Heroes, play: Play) -> None:
    assert game.clash
    game.clash.tripled = True


@use("ignore_die", at=("rolled",))
def shield_from_die(game: Heroes, play: Play) -> None:
    ignore_die(game)


@use("heal", aims=among(army, lambda game, play, unit: unit.damage))
def heal_unit(game: Heroes, play: Play) -> None:
    heal(game, game.units[play.unit], play.effect.heal)


@use(
    "lift_paralysis",
    aims=among(army, lambda game, play, unit: unit.paralysed),
    bears_on=lambda game, unit: True,
)
def wake_unit(game: Heroes, play: Play) -> None:
    lift_paralysis(game, game.units[play.unit])


@use("health", aims=among(army))
@use("initiative", aims=among(army))
def raise_for_good(game: Heroes, play: Play) -> None:
    effect, times = play.effect, factor(game, play)
    ongoing = Ongoing("health" if effect.health else "initiative", play.seat, play.id, play.unit)
    ongoing.amount, ongoing.initiative = effect.health * times, effect.initiative * times
    begin_ongoing(game, effect, ongoing)


@use("archery")
@use("luck")
@use("fire_mastery")
@use("draw_per_cast")
def help_player(game: Heroes, play: Play) -> None:
    effect = play.effect
    ongoing = Ongoing(effect.special, play.seat, play.id, amount=effect.amount, initiative=effect.initiative)
    begin_ongoing(game, effect, ongoing)


def _can_wear(game: Heroes, play: Play, unit: Unit) -> bool:
    cloak = play.effect.cloak
    return cloak is not None and unit.card == cloak.unit and unit.side in cloak.on


@use("cloak", aims=among(army, _can_wear), bears_on=is_in_clash)
def wear_cloak(game: Heroes, play: Play) -> None:
    unit, player = game.units[play.unit], game.players[play.seat]
    move(player.played, play.id, player.table)
    if unit.cloaks and cloak_of(game.pack, unit.cloaks[-1].card).becomes == "legion":
        # A Legion always lies above a Horde (H-34).
        legion = unit.cloaks[-1]
        unit.cloaks = (WornCloak(play.id, legion.damage_beneath), WornCloak(legion.card, 0))
    else:
        unit.cloaks += (WornCloak(play.id, unit.damage),)
        unit.damage = 0


def _movable(game: Heroes, seat: int) -> list[Unit]:
    own = [unit for unit in figures(game) if unit.seat == seat]
    return own if len(own) > 1 else []


@use("swap_units", at=("opening",), aims=among(_movable))
def swap_units(game: Heroes, play: Play) -> Step:
    return SwapUnits(play.unit, f"card.{play.id}")


class SwapUnits(Step):
    unit: UnitId
    cause: str

    def start(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        others = ids(other for other in _movable(game, unit.seat) if other is not unit)
        return self.do(PickUnit(unit.seat, "swap", others), then=self.swap)

    def swap(self, game: Heroes, other: Unit) -> Flow:
        unit = game.units[self.unit]
        here, there = unit.hex, other.hex
        return self.do(*put(game, unit, there, self.cause), *put(game, other, here, self.cause))
