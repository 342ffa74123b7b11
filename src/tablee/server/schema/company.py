"""The chat, the recap and stand-ins."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablee.kit.scene import Line
from tablee.server.schema.basics import Count, Name, Sent


class ChatLine(Struct, frozen=True):
    """What a `seat` has `said`, null being the host, or the table's `notice`. Numbers count from 0."""

    number: int
    at: datetime
    kind: Literal["said", "notice"]
    seat: int | None
    text: str


class Saying(Sent, frozen=True):
    """The sender makes the `id` up, and keeps it for each new try."""

    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+$", max_length=64)]
    text: Annotated[str, Meta(min_length=1, max_length=500)]


class Recap(Struct, frozen=True):
    """What the log has gained `since` a seat last looked, at that `revision`: its last `lines`, after so many
    `earlier` ones. There are none at a first visit.
    """

    since: datetime | None
    revision: int
    earlier: int
    lines: list[Line]


class Seen(Sent, frozen=True):
    """The revision on screen, how many `lines` its log has, and how many of the `chat` have been read."""

    revision: Count
    lines: Count
    chat: Count


class StandIn(Sent, frozen=True):
    bot: Name = "greedy"
