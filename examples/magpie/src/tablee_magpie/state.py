"""The game as plain data."""

from msgspec import Struct

from tablee.engine.game import Game, Services
from tablee.engine.secrecy import Pile
from tablee.kit.squares import label

SIDE = 5
PLACES = {label(x, y): (x, y) for y in range(SIDE) for x in range(SIDE)}
"""The column and row of each cell, from A1 to E5."""
NEST = "C3"


class Pack(Struct, frozen=True):
    """What comes in the box. Every save holds a copy."""

    kinds: tuple[str, ...] = ("coin", "ring", "key", "gem")
    die: tuple[int, ...] = (1, 2, 2, 3, 3, 4)
    wish_points: int = 2


class Player(Struct):
    hoard: dict[str, int]
    """How many trinkets of each kind."""
    wish: Pile
    """One card, whose face is a kind."""


class GardenServices(Services):
    """Tells mypy the type of `game.pack`, which is no part of the state."""

    __slots__ = ()

    pack: Pack


class Garden(GardenServices, Game):
    players: list[Player]
    rounds: int
    round: int = 0
    bird: str = NEST
    trinkets: dict[str, str] = {}
    """The kind that lies on each cell."""
    wishes: Pile = []
    die: int = 0
