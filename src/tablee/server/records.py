"""What is stored of a table."""

from collections.abc import Mapping
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.engine.events import Event
from tablee.kit.lesson import Place
from tablee.server.choosing import Titles
from tablee.server.keys import Locks
from tablee.server.schema.basics import Name
from tablee.server.schema.lobby import SeatKind
from tablee.server.schema.play import Verdict, Windows


class Seat(Struct, frozen=True):
    """Its `kind` says who holds it. A `bot` plays it, be that its own seat or a person's."""

    kind: SeatKind
    name: Name = ""
    bot: str | None = None
    windows: Windows = "relevant"
    allows_hints: bool = False
    resigned: bool = False

    def by_link(self) -> "Seat":
        """A bot gives its own seat up, while one that stands in plays on."""
        return replace(self, kind="link", bot=None if self.kind == "bot" else self.bot)


class PlayedMove(Struct, frozen=True, kw_only=True):
    """A move at a cooperative table, with the automatic passes that followed it."""

    id: int
    """The revision that it made when it was first played."""
    seat: int
    question: str
    choice: str
    events: tuple[int, int]
    """The log's length before it and after it."""
    chained: tuple[tuple[str, str], ...] = ()
    """The later questions and choices of the same gesture, such as the steps of a walk."""

    def followed_by(self, later: "PlayedMove") -> "PlayedMove":
        chained = (*self.chained, (later.question, later.choice))
        return replace(self, chained=chained, events=(self.events[0], later.events[1]))


class Request(Struct, frozen=True):
    """A take-back that waits for someone's agreement. Moves are given by id."""

    move: int
    asker: int
    drops: tuple[int, ...]
    conceded: tuple[int, ...]
    """The moves that their owners have agreed to lose."""


class Teamwork(Struct, frozen=True):
    """What only a cooperative table keeps."""

    moves: tuple[PlayedMove, ...] = ()
    """The open moves: those since the last roll or reveal, oldest first."""
    request: Request | None = None
    verdict: Verdict | None = None
    bots_held: bool = False

    def is_open(self, move: int) -> bool:
        return any(each.id == move for each in self.moves)


class Mark(Struct, frozen=True):
    """A revision's place on the game's line."""

    revision: int
    step: int
    log_length: int


class Rewinding(Struct, frozen=True):
    """A request to go back to an earlier step."""

    id: int
    to: Mark
    asker: int
    agreed: tuple[int, ...]
    lines: tuple[int, ...]
    """How many each seat's log had then, and last a spectator's."""


class Bookmark(Struct, frozen=True):
    """When a seat last looked, if it ever has, and how many of the log's lines and the chat's it had read."""

    at: datetime | None = None
    revision: int = 0
    lines: int = 0
    chat: int = 0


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
    version: int = 0
    """Counts the writes of its row, be they moves or not."""
    revision: int = 0
    step: int = 0
    """The last step of its history."""
    waiting_for: tuple[int, ...] = ()
    bots_due: bool = False
    outcome: Outcome | None = None
    undo_seat: int | None = None
    undo_revisions: tuple[int, ...] = ()
    """The revisions to which that seat may go back, oldest first.

    A cooperative table has at most one, the revision before its first open move.
    """
    undone_at: int = 0
    """The revision that the last undo made: a log read before it may hold lines that are gone."""
    log_kept: int = 0
    """How many events that undo left as they were."""
    teamwork: Teamwork = Teamwork()
    rewind: Rewinding | None = None
    stuck: int | None = None
    """The seat of a bot whose every choice has failed. This and a rewind last until the next revision."""
    rematch: str | None = None
    progress: dict[str, str] = {}
    """How far the game has come, in each language."""
    titles: Titles = Titles()
    imported: bool = False
    remarks: int = 0
    """How many lines its chat has."""
    bookmarks: dict[int, Bookmark] = {}
    lesson: Place | None = None
    """Where it stands in its game's lesson, while it follows that."""

    @property
    def has_people(self) -> bool:
        return any(seat.bot is None for seat in self.seats)

    @property
    def resigned(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.resigned]

    def bookmark(self, seat: int) -> Bookmark:
        return self.bookmarks.get(seat) or Bookmark()

    def beside(self, seat: int) -> list[int]:
        """The seats that share a screen with this one, itself included."""
        at_screen = [number for number, each in enumerate(self.seats) if each.kind == "screen"]
        return at_screen if seat in at_screen else [seat]

    def yet_to_allow_hints(self) -> list[int]:
        people = [number for number, seat in enumerate(self.seats) if seat.bot is None]
        return [seat for seat in people if not self.seats[seat].allows_hints] if len(people) > 1 else []

    def yet_to_go_back(self, request: Rewinding) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.bot is None and n not in request.agreed]

    def yet_to_agree(self, request: Request) -> list[int]:
        """The people who would lose a move that they have not given up. Bots always agree."""
        at_stake = set(request.drops) - set(request.conceded)
        owners = {move.seat for move in self.teamwork.moves if move.id in at_stake}
        return sorted(seat for seat in owners if self.seats[seat].bot is None)


class Answer(Struct, frozen=True):
    """A move as played."""

    seat: int
    decision: str
    choice: str


class Remark(Struct, frozen=True, kw_only=True):
    """A line of the chat: the `text` that someone said, or the table's notice of that `key`."""

    number: int
    at: datetime
    seat: int | None
    """Who said it, None being the host, or whom the notice is about."""
    text: str = ""
    token: str | None = None
    """The id under which it was sent, by which a repeat is known."""
    key: str = ""
    args: dict[str, int | str] = {}


class Keyframe(Struct, frozen=True):
    """A snapshot that is stored whole. Those that follow are stored as their difference from it."""

    revision: int
    snapshot: str


class Change(Struct, frozen=True):
    """A new revision. Its events replace all from `log_start` on."""

    record: Record
    snapshot: str
    log_start: int
    events: list[Event]
    answers: list[Answer]
    left_out: Mapping[int, int]
    """What comes before the end of the log, which is all that opening this revision reads."""
    remarks: tuple[Remark, ...] = ()
    cut: int | None = None
    """The first of the revisions that it takes off the game's line."""
    mover: int | None = None
    """The seat that began a move in it."""
    keyframe: Keyframe | None = None
    """Without one, it is one itself."""


class Revision(Struct, frozen=True):
    """A position, still encoded, with the end of its log and a count of what that leaves out."""

    snapshot: str
    events: list[str]
    left_out: dict[int, int]
    keyframe: Keyframe | None


class Stored(Struct, frozen=True):
    """A table's present, still encoded."""

    record: Record
    revision: Revision
    pack: str
