"""The ids by which a scene and its cues point at things. A cell's id is its hex."""

from collections.abc import Sequence

from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.state import World


def hero_id(seat: int) -> str:
    return f"hero:{seat}"


def familiar_id(seat: int) -> str:
    return f"familiar:{seat}"


def figure_id(name: str) -> str:
    return f"figure:{name}"


def monster_id(place: Hex) -> str:
    return f"monster:{place}"


def foe_id(index: int) -> str:
    """Of an enemy in the row of the combat being fought."""
    return f"foe:{index}"


def die_id(game: World, index: int) -> str:
    """Of the roll being made."""
    return thrown_id(game.roll.purpose, game.roll.dice, index)


def thrown_id(purpose: str, dice: Sequence[int], index: int) -> str:
    """A die tumbles on the page when its id is new."""
    return f"die:{index}:{purpose}:{dice[index]}"
