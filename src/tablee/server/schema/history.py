"""Earlier steps, going back, and reports of problems."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from tablee.kit.scene import Scene
from tablee.server.schema.basics import Sent
from tablee.server.schema.play import (
    Log,
    Move,
)


class Past(Struct, frozen=True):
    """One step of a game. Its own lines are those of the log from `news` on."""

    step: int
    revision: int
    waiting_for: list[int]
    scene: Scene
    log: Log
    news: int


class GoBack(Sent, frozen=True):
    """Names the revision on screen too, since an undo gives the numbers of steps to other moves."""

    step: Annotated[int, Meta(ge=0, lt=2**31)]
    revision: int


class Complaint(Sent, frozen=True):
    """What went wrong in the player's `words`, and the `move` that failed, if one did."""

    words: Annotated[str, Meta(max_length=2000)] = ""
    move: Move | None = None


class ReportSummary(Struct, frozen=True):
    id: str
    table_id: str
    scenario: str
    words: str
    created_at: datetime
