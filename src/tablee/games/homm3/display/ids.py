"""The ids by which a scene, its actions and its log point at things."""

from collections.abc import Iterable
from functools import lru_cache

from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.state import NO_UNIT, Unit, UnitId
from tablee.kit.bits import members
from tablee.kit.hexes import Hex, HexSet
from tablee.kit.scene import Die, Tone
from tablee.kit.words import signed

_TONES: dict[int, Tone] = {-1: "bad", 1: "good"}


def piece_id(unit: UnitId) -> str:
    return "" if unit == NO_UNIT else f"u{unit}"


def spoken(unit: Unit) -> str:
    """The id of its name in a sentence. Units are plural there, so the Arrow Tower goes by its garrison."""
    return "garrison" if unit.card == ARROW_TOWER else unit.card


def cell_ids(hexes: Iterable[Hex]) -> tuple[str, ...]:
    return tuple([GRID.names[hex] for hex in hexes])


@lru_cache(maxsize=1 << 12)
def cells_within(hexes: HexSet) -> tuple[str, ...]:
    return cell_ids(members(hexes))


def dice(faces: Iterable[int]) -> tuple[Die, ...]:
    return tuple(
        Die(f"die{place}", signed(face), _TONES.get(face, "plain")) for place, face in enumerate(faces)
    )
