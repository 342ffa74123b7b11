"""Towns that grow from round to round, and what their heroes meet on the way."""

from typing import Literal

from tablee.kit.scene.agendas import Date, Meter
from tablee.kit.scene.faces import Die, Face, Note, Part, Stat
from tablee.kit.scene.zones import Card

Drawing = Literal["", "hall", "keep", "guild", "hut", "house", "palace", "shrine", "workshop"]


class Lot(Part, frozen=True):
    """A building, a unit or a service, had or still to buy. An action may pick it, as it would a card."""

    id: str
    face: Face
    owned: bool = False
    caption: str = ""
    """A word or two on what is had, such as the side that a unit shows."""
    price: tuple[Stat, ...] = ()
    """Of what can still be bought here."""
    hindrance: Note | None = None
    """Why that cannot be bought now. Its title is short enough to stay in sight."""
    lacking: tuple[Stat, ...] = ()
    """What the town is short of, if that is the hindrance."""
    marks: tuple[Stat, ...] = ()
    rank: str = ""
    drawing: Drawing = ""
    """A building's. Each has its own place in the town."""


class Store(Part, frozen=True):
    """A resource."""

    stock: Stat
    income: Meter
    """Its subtitle is what the next income brings."""


class Town(Part, frozen=True):
    """The seat's `hand` and `row` zones are drawn with it."""

    id: str
    """For words that rise from it, such as what it earns."""
    seat: int
    face: Face
    """Its kind picks the landscape and the style of the roofs."""
    stores: tuple[Store, ...]
    tokens: tuple[Card, ...]
    hero: Face
    experience: Meter
    buildings: tuple[Lot, ...]
    units: tuple[Lot, ...]
    services: tuple[Lot, ...] = ()


class Option(Part, frozen=True):
    """An answer that says all there is to know, so that one click plays it. An action may pick it."""

    id: str
    title: str
    icon: str
    text: str = ""
    pay: tuple[Stat, ...] = ()
    get: tuple[Stat, ...] = ()


class Attempt(Part, frozen=True):
    """An action may pick it."""

    id: str
    chance: float


class Pairing(Part, frozen=True):
    """Those who would fight."""

    members: tuple[Stat, ...]
    strength: Stat
    attempts: tuple[Attempt, ...]
    """One for each goal."""


class OddsTable(Part, frozen=True):
    """The chance of each pairing, the best first, against each goal."""

    goals: tuple[Note, ...]
    pairings: tuple[Pairing, ...]


class Encounter(Part, frozen=True):
    """What is being resolved, in front of the town."""

    seat: int
    title: str
    face: Face | None = None
    notes: tuple[Note, ...] = ()
    terms: tuple[Stat, ...] = ()
    """What is added to the dice."""
    dice: tuple[Die, ...] = ()
    text: str = ""
    """What the roll comes to."""
    options: tuple[Option, ...] = ()
    odds: OddsTable | None = None


class Country(Part, frozen=True):
    """It takes the place of the boards."""

    towns: tuple[Town, ...]
    """The one in play comes first."""
    dates: tuple[Date, ...]
    outlook: Note
    """What the rounds are leading to."""
    encounter: Encounter | None = None
