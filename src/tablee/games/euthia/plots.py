"""What each scenario keeps besides the map and the heroes. A list that is not described is by seat."""

from msgspec import Struct

from tablee.engine.secrecy import Pile
from tablee.games.euthia.hexes import Hex


class Plot(Struct, tag=True):
    pass


class Colony(Struct):
    hex: Hex
    tokens: list[int]
    """For each seat, then for the dummy of a solo game."""
    saved: bool = False


class Herd(Plot):
    colonies: dict[int, Colony] = {}


class Fog(Plot):
    lair_found: bool = False


class HydraHunt(Plot):
    food: int
    """A place on the Ferocity track."""
    damage: list[int]
    claimed: list[list[int]]
    upgraded: list[bool]
    card: int = 0
    lair: Hex = ""
    """The first Swamp."""
    slain: bool = False


class Reaping(Plot):
    essences: int
    tokens: list[int]
    damage: dict[str, int] = {}
    """To each Tower by its colour, and to `adraghor`."""
    fallen: list[str] = []
    slain: bool = False


class Fragments(Plot):
    beaten: list[list[str]]
    abysses: dict[str, Hex] = {}


class Uprising(Plot):
    tokens: dict[str, list[int]] = {}
    """On each Risen that has appeared."""
    fallen: list[str] = []


class Siege(Struct):
    """A series of strikes on one hex, which is lost on leaving it."""

    damage: int = 0
    clover: int = 0


class Arcana(Plot):
    hidden: dict[Hex, Pile] = {}
    """The face-down tile at each anchor of the Dimension."""
    siege: Siege | None = None
    breached: list[int] = []
    slayers: list[int] = []


AnyPlot = Herd | Fog | HydraHunt | Reaping | Fragments | Uprising | Arcana
