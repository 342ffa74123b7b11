"""The WebSocket's messages."""

from typing import Literal

from msgspec import Struct

from tablee.kit.words import Language
from tablee.server.patches import Patch
from tablee.server.schema.basics import Count, Sent
from tablee.server.schema.errors import Problem
from tablee.server.schema.play import TableState


class Watch(Sent, frozen=True, tag="watch"):
    """The first message. Send another to change table, key or language.

    To go on from an earlier state, give its `revision`, and the number of log lines held as `since`.
    """

    table: str
    key: str
    lang: Language = "en"
    since: Count = 0
    revision: Count | None = None
    patches: bool = False
    """Asks for only what has changed, whenever a state follows from the last one."""


class Ping(Sent, frozen=True, tag="ping"):
    """Asks for a beat, such as when a phone wakes."""


class StateMessage(Struct, frozen=True, tag="state"):
    """Sent for each revision, and again when the name, rematch, hints or the seat's settings change.

    `resync` marks one that does not follow from the last: the first of a watch, or one after a gap.
    """

    state: TableState
    resync: bool


class PatchMessage(Struct, frozen=True, tag="patch"):
    """Stands for a state that is no `resync`: the last one, with these patches applied in order."""

    patches: list[Patch]


class Company(Struct, frozen=True, tag="company"):
    """Follows the first state, and is sent again when it changes. `spectators` counts their open tabs.

    The chat has `chat` lines, of which the seat has `read` so many. That is null for a key with no seat.
    """

    connected: list[int]
    spectators: int
    chat: int
    read: int | None


class Notice(Struct, frozen=True, tag="notice"):
    """`renamed` and `rematch` follow the state that holds the news. After `deleted`, nothing more comes."""

    table: str
    event: Literal["renamed", "rematch", "deleted"]


class Beat(Struct, frozen=True, tag="beat"):
    """Sent every 15 seconds, and in answer to a ping."""


class Refusal(Struct, frozen=True, tag="refusal"):
    """The server closes the socket after it."""

    problem: Problem
