"""A campaign so far, and how a game ended."""

from typing import Literal

from tablee.kit.scene.faces import Face, Part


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


class Story(Part, frozen=True):
    """A campaign so far. It can be opened at any time."""

    title: str
    episodes: tuple[Episode, ...]
    holdings: tuple[Holding, ...]
    told: bool = False
    """It is in front of the board now, with the scene's buttons."""


class Tally(Part, frozen=True):
    """A line of the final scoring."""

    label: str
    points: tuple[int, ...]
    """For each seat."""


class Result(Part, frozen=True):
    headline: str
    text: str
    score_label: str
    tallies: tuple[Tally, ...] = ()
