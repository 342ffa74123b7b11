"""What is stored of a table."""

from datetime import datetime

from msgspec import Struct

from tablee.engine.decisions import Outcome
from tablee.server.keys import Locks
from tablee.server.schema import Name, SeatKind, Windows


class Seat(Struct, frozen=True):
    kind: SeatKind
    name: Name = ""
    bot: str | None = None
    windows: Windows = "relevant"


class Record(Struct, frozen=True, kw_only=True):
    """All that the lobby needs, so that listing opens no match."""

    id: str
    name: str
    scenario: str
    options: dict[str, str]
    seats: tuple[Seat, ...]
    locks: Locks
    format: int
    """The save format of its snapshots, events and pack."""
    pack: str
    """The checksum of its content."""
    created_at: datetime
    updated_at: datetime
    revision: int = 0
    waiting_for: tuple[int, ...] = ()
    bots_due: bool = False
    outcome: Outcome | None = None
    undo_seat: int | None = None
    undo_revisions: tuple[int, ...] = ()
    """The revisions to which that seat may go back, oldest first. Only their snapshots are kept."""
    undone_at: int = 0
    """The revision that the last undo made: a log read before it may hold lines that are gone."""
    rematch: str | None = None


class Answer(Struct, frozen=True):
    """A move as played."""

    seat: int
    decision: str
    choice: str


class Change(Struct, frozen=True):
    """A new revision, encoded. Its events replace all from `log_start` on."""

    record: Record
    snapshot: str
    log_start: int
    events: list[str]
    answers: list[Answer]


class Stored(Struct, frozen=True):
    """A table's present, still encoded."""

    record: Record
    snapshot: str
    events: list[str]
    pack: str
