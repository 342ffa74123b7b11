"""The ids by which a scene and its cues point at things. A cell's id is its hex."""

from collections.abc import Sequence

from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.state import World

QUEST = "quest"
"""Of the reader's own."""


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


def hand_id(game: World, card: str) -> str:
    """With no rival to play them against, cards of one kind are alike."""
    return f"hand/{card if game.has_rivals else game.pack.prizes[card].deck}"


def request_id(key: str) -> str:
    return f"request/{key}/0"
