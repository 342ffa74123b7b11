"""What is stored of a sitting."""

from datetime import datetime

from msgspec import Struct

from tablee.engine.scenario import game_id
from tablee.server.choosing import Titles
from tablee.server.keys import Locks


class SittingRecord(Struct, frozen=True, kw_only=True):
    """All that the lobby needs, so that listing opens no notebook."""

    id: str
    name: str
    scenario: str
    locks: Locks
    """The spectators' lock is that of the shared phones. A seat has one while it has its own phone."""
    format: int
    pack: str
    """The checksum of its content."""
    chance: bytes
    created_at: datetime
    updated_at: datetime
    version: int = 0
    """Counts the writes of its row."""
    revision: int = 0
    undone_at: int = 0
    log_length: int = 0
    names: tuple[str, ...] = ()
    progress: dict[str, str] = {}
    """The page's status, in each language."""
    titles: Titles = Titles()
    imported: bool = False

    @property
    def game(self) -> str:
        return game_id(self.scenario)

    @property
    def phones(self) -> list[int]:
        return [seat for seat, lock in enumerate(self.locks.seats) if lock]


class Writing(Struct, frozen=True):
    """A new revision, encoded. Its entries, by the ids of their taps, are the last of the log."""

    record: SittingRecord
    notebook: str
    entries: dict[str, str]
    printed: dict[str, str | None]
    """Only what changes. None forgets a value."""
    photos: dict[str, bytes] = {}


class StoredSitting(Struct, frozen=True):
    """Still encoded."""

    record: SittingRecord
    notebook: str
    entries: list[str]
    pack: str
