"""The ids by which the town's scene, its actions and its log point at things."""

from tablee.games.homm3.choices import Pick
from tablee.games.homm3.state import NEUTRAL, Heroes, Unit

SPELL_BOOK = "spell_book"


def town_id(seat: int) -> str:
    return f"town{seat}"


def lot_id(seat: int, name: str) -> str:
    """Of a building, of a faction's unit card or of the spell book."""
    return f"{town_id(seat)}/{name}"


def unit_lot_id(game: Heroes, unit: Unit) -> str:
    """An army may hold two copies of a neutral card."""
    is_neutral = game.pack.units[unit.card].faction == NEUTRAL
    return lot_id(unit.seat, f"{unit.card}/{unit.id}" if is_neutral else unit.card)


def option_id(*choices: Pick) -> str:
    return "option/" + "/".join(choice.id for choice in choices)
