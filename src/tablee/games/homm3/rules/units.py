"""A unit's figures now: the side that shows, with the cards that bear on it (H-15, H-17, H-29)."""

from collections.abc import Mapping

from tablee.games.homm3.pack import Ability, Cloak, Pack, Side
from tablee.games.homm3.rules.board import army
from tablee.games.homm3.state import Heroes, Ongoing, Unit

Abilities = Mapping[str, Ability]
NO_ABILITIES: Abilities = {}


def cloak_of(pack: Pack, card: str) -> Cloak:
    return next(effect.cloak for effect in pack.cards[card].options if effect.cloak)


def side(game: Heroes, unit: Unit) -> Side:
    if unit.cloaks:
        return cloak_of(game.pack, unit.cloaks[-1].card).side
    return game.pack.units[unit.card].sides[unit.side]


def side_name(game: Heroes, unit: Unit) -> str:
    return cloak_of(game.pack, unit.cloaks[-1].card).becomes if unit.cloaks else unit.side


def abilities(game: Heroes, unit: Unit) -> Abilities:
    printed = side(game, unit).abilities
    return NO_ABILITIES if printed and game.ongoing and is_under(game, unit, "disrupt") else printed


def army_abilities(game: Heroes, seat: int, name: str) -> list[tuple[Unit, Ability]]:
    """Each of the seat's units on the board that has this ability."""
    return [(unit, found) for unit in army(game, seat) if (found := abilities(game, unit).get(name))]


def effects_on(game: Heroes, unit: Unit, kind: str) -> list[Ongoing]:
    return [effect for effect in game.ongoing if effect.unit == unit.id and effect.kind == kind]


def is_under(game: Heroes, unit: Unit, kind: str) -> bool:
    for effect in game.ongoing:  # noqa: SIM110
        if effect.unit == unit.id and effect.kind == kind:
            return True
    return False


def is_ranged(game: Heroes, unit: Unit) -> bool:
    return side(game, unit).type == "ranged"


def archery(game: Heroes, unit: Unit) -> list[Ongoing]:
    """The Archery cards that help this unit."""
    cards = [effect for effect in game.ongoing if effect.kind == "archery" and effect.seat == unit.seat]
    return cards if cards and is_ranged(game, unit) and "ongoing_immune" not in abilities(game, unit) else []


def health(game: Heroes, unit: Unit) -> int:
    value = side(game, unit).health
    for effect in game.ongoing:
        if effect.unit == unit.id and effect.kind == "health":
            value += effect.amount
    return value


def initiative(game: Heroes, unit: Unit) -> int:
    """Also its movement, in hexes (H-82)."""
    value = side(game, unit).initiative + unit.prayer
    for effect in game.ongoing:
        if effect.initiative and (
            effect.unit == unit.id or (effect.kind == "archery" and effect in archery(game, unit))
        ):
            value += effect.initiative
    return value if value > 0 else 0
