"""What explains itself: notes, numbers, dice, odds and the face of any thing."""

from typing import Literal

from msgspec import Struct

from tablee.kit.words import Words

Tone = Literal["plain", "good", "bad"]


class Part(Struct, frozen=True, omit_defaults=True):
    """Defaults are left out on the wire."""


class Note(Part, frozen=True):
    """A line of explanation."""

    text: str
    title: str = ""
    icon: str = ""
    rule: str = ""
    """A number in the rules reference."""
    ours: bool = False
    """Our own ruling or content, not the publisher's."""
    muted: bool = False
    """Printed, but of no use in this scenario."""


class Stat(Part, frozen=True):
    """A number or a token, which explains itself with its label."""

    icon: str
    label: str
    value: str = ""
    tone: Tone = "plain"
    rule: str = ""


class Gauge(Part, frozen=True):
    value: int
    most: int
    label: str


class Shape(Part, frozen=True):
    """A tile, or a figure, that is laid on a tray."""

    cells: tuple[tuple[int, int], ...]
    """Column and row, from its top left."""
    kind: str
    """Picks the colour."""
    icon: str
    label: str
    free: bool = False
    """It may be turned and mirrored."""


class Face(Part, frozen=True):
    """The front of a card, and what any thing shows when it is inspected."""

    title: str
    icon: str
    kind: str
    """Picks the frame's colour: a kind of card, a faction, a terrain."""
    subtitle: str = ""
    stats: tuple[Stat, ...] = ()
    notes: tuple[Note, ...] = ()
    """What the card says."""
    footnotes: tuple[Note, ...] = ()
    """Shown only on inspection: rulings, provenance, the other side."""
    footprint: tuple[tuple[float, float], ...] = ()
    """For a thing to lay on the board: the centres of the cells that it covers, in cell widths."""
    shapes: tuple[Shape, ...] = ()
    """The tiles that it deals."""
    reach: tuple[tuple[int, int], ...] = ()
    """The squares that it hits when it faces north, as columns and rows from its own."""


class Squad(Part, frozen=True):
    """So many figures of one kind."""

    key: str
    label: str
    icon: str
    count: int
    escorted: bool = False
    """A token that goes along with figures, and does not count as one."""


class Die(Part, frozen=True):
    id: str
    label: str
    tone: Tone = "plain"
    icon: str = ""
    name: str = ""
    """The face in words, if it has an icon."""


class Odds(Part, frozen=True):
    """One possible result."""

    chance: float
    label: str
    tone: Tone = "plain"


class Forecast(Part, frozen=True):
    title: str
    odds: tuple[Odds, ...] = ()
    notes: tuple[Note, ...] = ()


def ours(words: Words, subject: str, rule: str) -> Note:
    """What, of this kind of card, is our own design: the message `ours.<subject>`."""
    return Note(words(f"ours.{subject}"), rule=rule, ours=True)
