"""What each scenario keeps besides the map and the heroes. A list that is not described is by seat."""

from typing import Literal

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
    first_swamp: Hex = ""
    """Where she lands."""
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
    slayers: dict[int, int] = {}
    """The round in which each seat defeated Brasath."""


class Journey(Plot):
    adventure: str
    level: int = 0
    revealed_in: int = 0
    """The round in which that level was revealed."""
    accomplished: list[str] = []
    """Parts of quests, such as `gate1a:0`."""
    rewarded: list[str] = []
    """The cards whose reward has been taken."""
    deeds: dict[str, dict[str, int]] = {}
    """For each `Span`."""
    handed: list[str] = []
    """What was last delivered."""
    site_token: str = ""
    """The one under the runestone or the mini-boss (S-240)."""
    stalled_in: int = 0
    """The last round in which no site could be found (S-19)."""
    runestone: str = ""
    runestones_done: int = 0
    clues: dict[Hex, str] = {}
    leads: int = 0
    """The searches that succeeded."""
    fate: Literal["", "slain", "fell", "late"] = ""
    """The final boss was slain, the hero fell to it, or a deadline passed."""


class Liberation(Plot):
    hexes: int = 0


class Rites(Plot):
    altars: dict[Hex, list[str]] = {}
    """The gems and essences on each ritual hex."""


class Legends(Plot):
    chosen: list[str]
    guardians: dict[str, str] = {}
    """The living elite on each Legend's tile."""
    taken: list[str] = []
    """Those whose artefact has been won."""
    closed: list[str] = []


AnyPlot = (
    Herd | Fog | HydraHunt | Reaping | Fragments | Uprising | Arcana | Journey | Liberation | Rites | Legends
)


class Closing(Struct, frozen=True):
    """A chapter's column of the save sheet (S-186)."""

    page: str
    round: int
    silver: int
    goldcard: int
    reputations: tuple[int, ...]


class SaveSheet(Struct):
    """What the campaign keeps from chapter to chapter. A Supreme Boss goes by its Tower's colour."""

    closings: list[Closing] = []
    towers: list[str] = []
    weakened: list[str] = []
    priest_helped: bool = False
    defeated: list[str] = []
    banished: list[str] = []
