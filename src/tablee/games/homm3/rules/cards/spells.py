"""What each spell does once it resolves."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import PowerStep
from tablee.games.homm3.rules.board import TOWER
from tablee.games.homm3.rules.cards.aiming import AimAtHexes, AimChain, AimPrayer, area, victims
from tablee.games.homm3.rules.cards.casting import spell
from tablee.games.homm3.rules.cards.power import cast_effect
from tablee.games.homm3.rules.cards.reactions import cancel_attack
from tablee.games.homm3.rules.cards.uses import Play, is_attacked, is_in_clash
from tablee.games.homm3.rules.damage import Wound, can_be_paralysed, heal, lift_paralysis, paralyse
from tablee.games.homm3.rules.immunity import card_damage
from tablee.games.homm3.rules.movement import put
from tablee.games.homm3.rules.ongoing import begin_ongoing, end_ongoing
from tablee.games.homm3.rules.pickers import DECLINE
from tablee.games.homm3.state import Casting, Heroes, Ongoing, Unit, UnitId
from tablee.kit.bits import members


def _is_on_a_hex(game: Heroes, play: Play, unit: Unit) -> bool:
    """Chains and moves miss the Arrow Tower (H-103)."""
    return unit.hex != TOWER


@spell("damage")
@spell("chain", aim=lambda game, casting, step: AimChain(step.jumps), only=_is_on_a_hex)
def harm(game: Heroes, casting: Casting, step: PowerStep) -> list[Step]:
    """All is worked out before any unit flips, as it is dealt at the same time."""
    return [
        Wound(unit, card_damage(game, casting.card, amount, game.units[unit]), f"card.{casting.card}")
        for unit, amount in victims(game, casting, step)
        if unit not in casting.dodged
    ]


@spell("fireball", aim=lambda game, casting, step: AimAtHexes("fireball"))
@spell("blast", aim=lambda game, casting, step: AimAtHexes("blast"))
def explode(game: Heroes, casting: Casting, step: PowerStep) -> list[Step] | None:
    hexes = area(cast_effect(game, casting.card).special, casting.hexes)
    game.emit("exploded", "H-16", seat=casting.seat, card=casting.card, path=tuple(members(hexes)))
    return harm(game, casting, step)


@spell("attack", at=("attack",))
def change_attack(game: Heroes, casting: Casting, step: PowerStep) -> None:
    assert game.clash
    game.clash.attack += step.amount


@spell("defense", at=("attack",))
def change_defense(game: Heroes, casting: Casting, step: PowerStep) -> None:
    assert game.clash
    game.clash.defense += step.amount


@spell("bless", at=("attack",))
def bless(game: Heroes, casting: Casting, step: PowerStep) -> None:
    assert game.clash
    game.clash.attack += step.amount
    game.clash.no_die = True


@spell("prayer", aim=lambda game, casting, step: AimPrayer(), bears_on=is_in_clash)
def prayer(game: Heroes, casting: Casting, step: PowerStep) -> None:
    game.emit("prayed", "H-29", unit=casting.unit, stat=casting.stat, n=step.amount)
    if casting.stat == "attack":
        change_attack(game, casting, step)
    elif casting.stat == "defense":
        change_defense(game, casting, step)
    else:
        game.units[casting.unit].prayer += step.amount


def _is_attacked_by_enemy(game: Heroes, play: Play, unit: Unit) -> bool:
    return game.clash is not None and game.units[game.clash.attacker].seat != unit.seat


@spell("resurrect", at=("lethal",), only=_is_attacked_by_enemy)
def resurrect(game: Heroes, casting: Casting, step: PowerStep) -> None:
    cancel_attack(game)


@spell("paralyse", only=lambda game, play, unit: can_be_paralysed(game, unit))
def blind(game: Heroes, casting: Casting, step: PowerStep) -> None:
    paralyse(game, game.units[casting.unit])


@spell("counterstrike", only=lambda game, play, unit: unit.retaliated)
def counterstrike(game: Heroes, casting: Casting, step: PowerStep) -> None:
    game.units[casting.unit].retaliated = False


@spell("teleport", aim=lambda game, casting, step: AimAtHexes("teleport"), only=_is_on_a_hex)
def teleport(game: Heroes, casting: Casting, step: PowerStep) -> list[Step]:
    return put(game, game.units[casting.unit], casting.hexes[0], f"card.{casting.card}")


@spell("anti_magic")
@spell("disrupt")
@spell("fire_shield")
@spell("initiative")
@spell("fire_wall", aim=lambda game, casting, step: AimAtHexes("fire_wall"))
def enchant(game: Heroes, casting: Casting, step: PowerStep) -> None:
    effect = cast_effect(game, casting.card)
    ongoing = Ongoing(effect.special, casting.seat, casting.card, casting.unit)
    if effect.special == "initiative":
        ongoing.initiative = step.amount
    else:
        ongoing.amount = step.amount
    if casting.hexes:
        ongoing.hex = casting.hexes[0]
        game.emit("fire_lit", "H-84", seat=casting.seat, path=casting.hexes)
    begin_ongoing(game, effect, ongoing)
    casting.on_table = True


def _ailments(game: Heroes, unit: Unit) -> list[Pick]:
    """What a Cure can lift. An ongoing card goes by its place on the table."""
    tokens = [
        pick("lift", name) for name, has in (("paralysis", unit.paralysed), ("poison", unit.poison)) if has
    ]
    return tokens + [
        pick("lift", each.card, place) for place, each in enumerate(game.ongoing) if each.unit == unit.id
    ]


@spell(
    "cure",
    only=lambda game, play, unit: unit.damage or _ailments(game, unit),
    bears_on=lambda game, unit: unit.paralysed or (unit.damage > 0 and is_attacked(game, unit)),
)
def cure(game: Heroes, casting: Casting, step: PowerStep) -> list[Step]:
    heal(game, game.units[casting.unit], step.amount)
    return [LiftAilment(casting.unit)]


class LiftAilment(Step):
    unit: UnitId

    def start(self, game: Heroes) -> Flow:
        return self.ask("lift", game.units[self.unit].seat, self.ailments, then=self.picked, public=True)

    def ailments(self, game: Heroes, seat: int) -> list[Pick]:
        return [*_ailments(game, game.units[self.unit]), DECLINE]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        unit = game.units[self.unit]
        if choice.index is not None:
            end_ongoing(game, [game.ongoing[choice.index]])
            # A side that has lost a health bonus may fall (H-17).
            return self.do(Wound(unit.id, 0))
        if choice.name == "paralysis":
            lift_paralysis(game, unit)
        elif choice.name == "poison":
            unit.poison = 0
            game.emit("poison_lifted", "H-18", unit=unit.id)
        return None
