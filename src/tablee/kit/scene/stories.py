"""A campaign so far, and how a game ended."""

from typing import Literal

from tablee.kit.scene.agendas import Check, Meter
from tablee.kit.scene.faces import Face, Note, Part


class Episode(Part, frozen=True):
    """A chapter of a campaign."""

    face: Face | None
    """None while its card is face down."""
    state: Literal["done", "now", "next"]
    seat: int | None = None
    """Who won it."""
    text: str = ""


class Holding(Part, frozen=True):
    """What a side carries from one chapter to the next."""

    face: Face
    seat: int | None
    cards: tuple[Face, ...] = ()


class Entry(Part, frozen=True):
    """A line of a save sheet's table."""

    label: str
    icon: str
    values: tuple[str, ...]
    """For each episode."""


class Bundle(Part, frozen=True):
    """Cards that are put away together."""

    title: str
    cards: tuple[Face, ...]
    folded: bool = False
    """Only their number shows, until it is opened."""


class Record(Part, frozen=True):
    """A hero's column of a save sheet."""

    face: Face
    seat: int
    slots: tuple[Check, ...]
    bundles: tuple[Bundle, ...]


class Leaf(Part, frozen=True):
    """A card with both its sides laid out, under the face of what would turn it over."""

    face: Face
    sides: tuple[Face, Face]
    up: int


class SaveSheet(Part, frozen=True):
    """All that a team carries from one chapter to the next."""

    columns: tuple[str, ...]
    """A short name for each episode."""
    entries: tuple[Entry, ...]
    records: tuple[Record, ...]
    leaves: tuple[Leaf, ...] = ()
    meters: tuple[Meter, ...] = ()


class Story(Part, frozen=True):
    """A campaign so far. It can be opened at any time."""

    title: str
    episodes: tuple[Episode, ...]
    holdings: tuple[Holding, ...]
    told: bool = False
    """It is in front of the board now, with the scene's buttons."""
    sheet: SaveSheet | None = None


class Tally(Part, frozen=True):
    """A line of the final scoring."""

    label: str
    points: tuple[int, ...]
    """For each seat."""


class Chores(Part, frozen=True):
    """Things to do with the real box, each with a box to tick. A muted one is only there to compare."""

    title: str
    chores: tuple[Note, ...]


class Ledger(Part, frozen=True):
    """What a side carries back to the game that this one was a part of."""

    seat: int
    face: Face
    lists: tuple[Chores, ...]


class Result(Part, frozen=True):
    headline: str
    text: str
    score_label: str
    tallies: tuple[Tally, ...] = ()
    award: Face | None = None
    """A medal, shown in place of the trophy."""
    meters: tuple[Meter, ...] = ()
    """What was asked, and how much of it was done."""
    ledgers: tuple[Ledger, ...] = ()
    """Shown in place of the scores, under `score_label`."""
