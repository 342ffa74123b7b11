"""Starting, listing and looking after tables."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablee.engine.decisions import Outcome
from tablee.kit.forms import Edit
from tablee.server.schema.basics import Name, Sent

SeatKind = Literal["screen", "link", "bot"]


class NewTable(Sent, frozen=True):
    """Each seat is `human` or a bot's id. People sit at the host's screen unless listed in `by_link`.

    A name left empty, the table's or a seat's, is given in each reader's language.
    """

    scenario: str
    seats: list[str]
    options: dict[str, str] | None = None
    name: Name = ""
    seat_names: list[Name] = []
    by_link: list[int] = []
    pack: Name = ""
    """The name of an installed one."""


class NewLesson(Sent, frozen=True):
    game: Name


class Filling(Sent, frozen=True):
    """Asks for the form of one written `option`, after some edits to the text that `options` give it."""

    scenario: str
    players: int
    options: dict[str, str]
    option: str
    edits: Annotated[list[Edit], Meta(max_length=200)] = []
    pack: Name = ""


class SeatKey(Struct, frozen=True):
    """A bot's key is null."""

    key: str | None
    kind: SeatKind


class TableKeys(Struct, frozen=True):
    id: str
    host_key: str
    spectator_key: str
    seats: list[SeatKey]


class SeatInfo(Struct, frozen=True):
    """A `bot` in a seat of another `kind` plays for its person, who is away or has `resigned`."""

    name: str
    kind: SeatKind
    bot: str | None
    waited_for: bool
    resigned: bool


class TableSummary(Struct, frozen=True):
    """An `unreadable` table can still be exported and deleted."""

    id: str
    name: str
    game: str
    scenario: str
    scenario_name: str
    pack: str
    cooperative: bool
    options: dict[str, str]
    seats: list[SeatInfo]
    status: Literal["playing", "over", "unreadable"]
    progress: str
    """Such as the scenario and round of a campaign. Empty if the game does not say."""
    outcome: Outcome | None
    revision: int
    created_at: datetime
    updated_at: datetime


class Link(Sent, frozen=True):
    table: Name
    key: Name


class Links(Sent, frozen=True):
    """Those that a browser remembers."""

    links: Annotated[list[Link], Meta(max_length=100)]


class Rename(Sent, frozen=True):
    name: Name


class Rematch(Struct, frozen=True):
    """The new table. Every key of the old one opens it, in the same role."""

    id: str
