"""What lies round the board: cards, the seats' panels and tracks."""

from collections.abc import Iterable
from typing import Literal

from tablee.kit.scene.faces import Face, Note, Part, Stat


class Card(Part, frozen=True):
    id: str
    face: Face | None = None
    """None when the reader sees its back."""
    sockets: "tuple[Socket, ...]" = ()
    spent: bool = False
    """Exhausted, or out of the reader's reach."""
    badge: str = ""
    """A few characters, such as a price or a count."""


class Socket(Part, frozen=True):
    """A place on a card for another, such as a unit's weapon."""

    label: str
    icon: str
    card: Card | None = None


class Zone(Part, frozen=True):
    """`hand`: the reader's own, always in sight. `offer`: cards to pick from now, in front of the board.
    `row`: face up beside a seat. `pile`: a count, which opens to show its cards, if any are listed.
    `market`: face up for the whole table. `sheet`: a side's cards with sockets. The reader's own is at hand,
    and another's opens from its seat's panel, or from the market if it has no seat.
    """

    id: str
    title: str
    layout: Literal["hand", "offer", "row", "pile", "market", "sheet"]
    icon: str
    count: int
    cards: tuple[Card, ...] = ()
    seat: int | None = None
    notes: tuple[Note, ...] = ()
    """What to know before picking from an offer."""
    secret: bool = False
    """Its faces are for the reader alone, as those of a hand are."""


class Panel(Part, frozen=True):
    """A seat's summary."""

    seat: int
    face: Face | None
    stats: tuple[Stat, ...] = ()
    id: str = ""
    """For actions that point at the seat, such as handing it a card."""
    state: str = ""
    """What the seat is doing, when several play at once."""
    name: str = ""
    """Of a side that the table runs. Its number follows those of the match's seats."""
    out: bool = False
    """The seat has been eliminated."""


class Slot(Part, frozen=True):
    piece: str
    value: str
    label: str
    state: Literal["done", "now", "next"]


class Track(Part, frozen=True):
    """Pieces in a row, such as the order of play."""

    id: str
    title: str
    slots: tuple[Slot, ...]
    rule: str = ""


def card_ids(zone: str, faces: Iterable[str]) -> list[tuple[str, str]]:
    """Each face with its id. Copies are numbered, so that a card keeps its id while others come and go."""
    seen: dict[str, int] = {}
    named = []
    for face in faces:
        seen[face] = copy = seen.get(face, -1) + 1
        named.append((face, f"{zone}/{face}/{copy}"))
    return named
