"""The ids by which a scene, its actions and its log point at things."""

from collections import Counter
from collections.abc import Iterable

from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.state import NO_UNIT, UnitId
from tablee.kit.hexes import Hex
from tablee.kit.scene import Die, Tone
from tablee.kit.words import signed

_TONES: dict[int, Tone] = {-1: "bad", 1: "good"}


def piece_id(unit: UnitId) -> str:
    return "" if unit == NO_UNIT else f"u{unit}"


def cell_ids(hexes: Iterable[Hex]) -> tuple[str, ...]:
    return tuple(GRID.names[hex] for hex in hexes)


def card_ids(zone: str, faces: Iterable[str]) -> list[tuple[str, str]]:
    """Each face with its id. Copies are numbered, so that a card keeps its id while others come and go."""
    seen: Counter[str] = Counter()
    named = []
    for face in faces:
        named.append((face, f"{zone}/{face}/{seen[face]}"))
        seen[face] += 1
    return named


def dice(faces: Iterable[int]) -> tuple[Die, ...]:
    return tuple(
        Die(f"die{place}", signed(face), _TONES.get(face, "plain")) for place, face in enumerate(faces)
    )
