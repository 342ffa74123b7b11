"""A scenario's goal, its tracks and what is coming."""

from typing import Literal

from tablee.kit.scene.faces import Face, Gauge, Note, Part, Tone


class Rung(Part, frozen=True):
    """A space of a track."""

    text: str
    label: str
    tone: Tone = "plain"
    lit: bool = False
    """The marker is here."""
    barred: bool = False
    """A line is drawn before it."""


class Check(Part, frozen=True):
    """A line of a checklist."""

    text: str
    state: Literal["open", "done", "failed", "remark"] = "open"
    """`failed` can no longer be done. A `remark` is nothing to do, and has no box."""
    progress: str = ""
    """Such as `1/3`."""
    icon: str = ""


class Meter(Part, frozen=True):
    """Something that the scenario counts: a gauge, a track of rungs, a checklist, or only a face's stats."""

    face: Face
    gauge: Gauge | None = None
    rungs: tuple[Rung, ...] = ()
    done: bool = False
    cell: str = ""
    """Where it is on a board."""
    checks: tuple[Check, ...] = ()
    """They stay in sight, under the face's title and subtitle."""


class Date(Part, frozen=True):
    """A round, and what is due in it."""

    number: int
    state: Literal["done", "now", "next"]
    events: tuple[Note, ...] = ()
    seat: int | None = None
    """Who leads it."""


class Agenda(Part, frozen=True):
    """Always in sight."""

    goal: Note
    meters: tuple[Meter, ...]
    dates: tuple[Date, ...]
    met: bool = False
