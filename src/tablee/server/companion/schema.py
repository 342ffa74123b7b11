"""The companion's bodies. Those of a screen are in `kit.companion.screen`."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from tablee.kit.companion.screen import Screen, ShownEntry, ShownQuestion, ShownSection
from tablee.kit.scene import Face
from tablee.kit.words import Language
from tablee.server.schema.basics import Name, Sent


class NewSitting(Sent, frozen=True):
    """There is a player for each of the `names`. An empty name is given in each reader's language."""

    scenario: str
    names: list[Name]
    options: dict[str, str] | None = None
    name: Name = ""
    pack: Name = ""


class SittingKeys(Struct, frozen=True):
    """The QR code carries `shared_key`. `host_key` is null except for the host."""

    id: str
    shared_key: str
    host_key: str | None


class SittingSummary(Struct, frozen=True):
    """An `unreadable` sitting can still be exported and deleted."""

    id: str
    name: str
    game: str
    scenario: str
    scenario_name: str
    pack: str
    names: list[str]
    progress: str
    unreadable: bool
    revision: int
    created_at: datetime
    updated_at: datetime


class Entries(Struct, frozen=True):
    """A stretch of the log, oldest first. `start` entries come before it."""

    start: int
    entries: list[ShownEntry]


class SittingState(Struct, frozen=True):
    """All that one key may know. `seat` is null on a shared phone; `phones` are the seats with their own.

    A state may come again with the same revision, when another sitting has learnt what a card says.
    Entries read before the revision `undone_at` may have changed since.
    """

    id: str
    name: str
    game: str
    scenario: str
    scenario_name: str
    pack: str
    revision: int
    undone_at: int
    seat: int | None
    is_host: bool
    phones: list[int]
    screen: Screen
    log: Entries


class Asked(Struct, frozen=True, tag="asked"):
    """Nothing was stored. Send the same tap again, with one more reply."""

    question: ShownQuestion


class Entered(Struct, frozen=True, tag="entered"):
    """The entry is stored, by this request or by an earlier one with the same tap."""

    entry: ShownEntry
    state: SittingState


class UndoEntry(Sent, frozen=True):
    entry: str


class Claimed(Struct, frozen=True):
    """The seat's key, which is given this once."""

    seat: int
    key: str


class SheetWanted(Sent, frozen=True):
    scenario: str
    players: int
    options: dict[str, str] | None = None
    pack: Name = ""


class SetupSheet(Struct, frozen=True):
    """`settings` are the options in words. `facts` are the sheet's figures, under each game's own names."""

    scenario: str
    game: str
    game_name: str
    name: str
    pack: str
    players: int
    options: dict[str, str]
    settings: list[str]
    sections: tuple[ShownSection, ...]
    facts: dict[str, Any]


class Finding(Struct, frozen=True):
    """A numbered rule or, with a `face` and no number, a term or a card of the glossary."""

    game: str
    number: str
    title: str
    text: str
    source: Literal["booklet", "published", "ours"]
    face: Face | None = None
    place: str = ""
    """Of a rule, in the booklet."""


class Follow(Sent, frozen=True, tag="follow"):
    """As `Watch`, for a sitting. Its state comes at once, and again after each change."""

    sitting: str
    key: str
    lang: Language = "en"


class SittingMessage(Struct, frozen=True, tag="sitting"):
    """Each is whole, so a slow phone gets only the latest."""

    state: SittingState
