"""The answers that a Heroes III decision offers."""

from functools import lru_cache
from typing import cast

from tablee.engine.decisions import Choice, Decision, Role
from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.state import NO_UNIT, OFF_BOARD, UnitId
from tablee.kit.hexes import Hex
from tablee.kit.picks import interned


class Pick(Choice, frozen=True, omit_defaults=True, weakref=True):
    verb: str = ""
    name: str = ""
    """A card, hero, token or ability."""
    index: int | None = None
    """A card's option, a die or a rotation."""
    unit: UnitId = NO_UNIT
    hex: Hex = OFF_BOARD


@lru_cache(maxsize=1 << 14)
def pick(
    verb: str,
    name: str = "",
    index: int | None = None,
    unit: UnitId = NO_UNIT,
    hex: Hex = OFF_BOARD,
    role: Role = "act",
) -> Pick:
    """Its id spells out its parts: `move:E7`, `attack:u5`, `play:haste:0:u2`."""
    parts = (
        verb,
        name,
        "" if index is None else str(index),
        "" if unit == NO_UNIT else f"u{unit}",
        GRID.names.get(hex, ""),
    )
    return interned(Pick(":".join(filter(None, parts)), role, verb, name, index, unit, hex))


PASS = pick("pass", role="pass")


def picks_of(decision: Decision) -> tuple[Pick, ...]:
    return cast("tuple[Pick, ...]", decision.choices)
