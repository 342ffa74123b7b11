"""A table's state, and what its players send."""

from typing import Literal

from msgspec import Struct

from tablee.engine.decisions import Outcome, Role
from tablee.kit.lesson import PagePart
from tablee.kit.scene import Line, Scene
from tablee.server.schema.basics import Count, Sent
from tablee.server.schema.lobby import SeatInfo

Windows = Literal["always", "playable", "relevant"]
VerdictKind = Literal["done", "refused", "withdrawn", "lapsed"]


class OpenChoice(Struct, frozen=True):
    id: str
    role: Role


class OpenDecision(Struct, frozen=True):
    """A `shared` one is the team's: the first answer withdraws it."""

    id: str
    question: str
    choices: list[OpenChoice]
    shared: bool


class Settings(Sent, frozen=True):
    """When a card window is asked: `always`, when a card is `playable`, or when one is `relevant` too."""

    windows: Windows


class Log(Struct, frozen=True, omit_defaults=True):
    """`lines` go from the place `start` on, in place of any held there.

    A state has only the end of a long log. The `skipped` lines just before `start` are left to be asked for.
    """

    start: int
    lines: list[Line]
    skipped: int = 0


class OpenMove(Struct, frozen=True):
    """A move that can be taken back. It wrote the log's lines from `start` up to, but without, `end`."""

    id: int
    seat: int
    start: int
    end: int


class TakeBack(Struct, frozen=True):
    """A request to take back `move`, which `drops` those moves once the seats of `waiting_for` agree."""

    move: int
    asker: int
    drops: list[int]
    waiting_for: list[int]


class Verdict(Struct, frozen=True):
    """How the last take-back ended. `seat` asked for it, unless it `refused`. `moves` were dropped."""

    revision: int
    kind: VerdictKind
    seat: int
    moves: int = 0


class Team(Struct, frozen=True):
    """`moves` are oldest first. While `bots_held`, bots wait until no person has a decision."""

    moves: list[OpenMove]
    request: TakeBack | None
    verdict: Verdict | None
    bots_held: bool


class Rewind(Struct, frozen=True):
    """A request to go back to a `step`, which drops the log's lines from `line` on. Play waits for it."""

    id: int
    asker: int
    step: int
    line: int
    waiting_for: list[int]


class Fault(Struct, frozen=True, omit_defaults=True):
    """Every choice of the `bot` at `seat` fails; or the `scene` cannot be drawn; or the present `position`
    cannot be opened, and the scene is that of an earlier `step`.
    """

    kind: Literal["bot", "scene", "position"]
    seat: int | None = None
    step: int | None = None


class HintConsent(Struct, frozen=True):
    """Hints are on while nobody is in `waiting_for`. A lone person needs no consent."""

    agreed: list[int]
    waiting_for: list[int]


class Hint(Struct, frozen=True):
    """An answer to the decision, then any further choices of the same gesture."""

    choices: list[str]


class Lecture(Struct, frozen=True):
    """What a beat says."""

    title: str
    text: str
    rule: str


class Guide(Struct, frozen=True):
    """One of a lesson's `beats`, counted from 0. It points at the scene's `things` and the page's `parts`.

    With a `task`, the scene offers only the action that makes the choices of `gesture`. The `earlier` beats
    can be read again.
    """

    beat: int
    beats: int
    title: str
    text: str
    task: str
    rule: str
    things: list[str]
    parts: list[PagePart]
    gesture: list[str]
    earlier: list[Lecture]


class ReadOn(Sent, frozen=True):
    """Names the beat on screen, so that a double tap skips none."""

    beat: Count


class TableState(Struct, frozen=True):
    """All that one key may know. `seat` and `settings` are null for a spectator, the host and the owner.

    A cooperative table has a `team`, and no `settings`.
    """

    id: str
    name: str
    game: str
    scenario: str
    pack: str
    """Its name when the game began. Empty for the built-in one."""
    options: dict[str, str]
    revision: int
    seat: int | None
    seats: list[SeatInfo]
    decision: OpenDecision | None
    outcome: Outcome | None
    scene: Scene
    log: Log
    can_undo: bool
    team: Team | None
    settings: Settings | None
    hints: HintConsent
    step: int
    """The last of its history, which counts from 0."""
    rewind: Rewind | None
    fault: Fault | None
    rematch: str | None
    guide: Guide | None


class Move(Sent, frozen=True):
    """A `chained` one goes on with the gesture of the seat's last move, and `undo` takes both back."""

    decision: str
    choice: str
    chained: bool = False


class Undo(Sent, frozen=True):
    """Names the revision on screen, so that a double tap takes back one move only."""

    revision: int


class Agreement(Sent, frozen=True):
    """Names the request's `drops` on screen, so that a move played since is not given up unseen."""

    drops: list[int]


class Committed(Struct, frozen=True):
    revision: int
