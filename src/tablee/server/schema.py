"""Every body that crosses the wire. The OpenAPI description, and so the client's types, follow from these.

Texts are in the language asked for with `lang`, except the `detail` of a problem, which is English.
"""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablee.engine.decisions import Outcome, Role
from tablee.kit.forms import Edit
from tablee.kit.lesson import PagePart
from tablee.kit.scene import Line, Scene
from tablee.kit.words import Language
from tablee.server.patches import Patch

Name = Annotated[str, Meta(max_length=80)]
Count = Annotated[int, Meta(ge=0)]

SeatKind = Literal["screen", "link", "bot"]
Windows = Literal["always", "playable", "relevant"]
VerdictKind = Literal["done", "refused", "withdrawn", "lapsed"]
ProblemCode = Literal[
    "bad_request",
    "bad_setup",
    "bad_save",
    "bad_pack",
    "illegal_choice",
    "not_a_picture",
    "missing_key",
    "wrong_key",
    "forbidden",
    "others_secret",
    "foreign_host",
    "foreign_origin",
    "not_found",
    "no_such_table",
    "no_such_sitting",
    "no_such_pack",
    "pack_exists",
    "stale",
    "already_answered",
    "cannot_undo",
    "already_asked",
    "paused",
    "guided",
    "not_over",
    "hints_off",
    "game_over",
    "bot_plays",
    "last_person",
    "too_many_messages",
    "needed_later",
    "seat_taken",
    "unreadable_table",
    "unreadable_step",
    "too_large",
    "photo_too_large",
    "too_deep",
    "too_many_requests",
    "too_many_sockets",
    "too_many_games",
    "too_many_bot_games",
    "too_many_hints",
    "too_many_reports",
    "too_many_photos",
    "server_full",
    "rule_failed",
    "not_stored",
    "not_confirmed",
    "no_client",
    "no_hint",
    "internal",
]


class Labelled(Struct, frozen=True):
    id: str
    label: str


class PackProblem(Struct, frozen=True, omit_defaults=True):
    """The cause and the fix, in the reader's language. It is placed in the file, and in the pack."""

    message: str
    sheet: str = ""
    row: int | None = None
    column: str = ""
    cell: str = ""
    table: str = ""
    id: str = ""
    field: tuple[str | int, ...] = ()


class Problem(Struct, frozen=True, omit_defaults=True):
    """The body of every error. The code is stable; the detail names the cause and the fix."""

    code: ProblemCode
    detail: str
    needed_by: Labelled | None = None
    """For `needed_later`: the later entry, in the reader's language."""
    problems: list[PackProblem] = []
    """For `bad_pack`: all of them."""


class Sent(Struct, frozen=True, forbid_unknown_fields=True):
    """What a client sends. A misspelt field is refused rather than ignored."""


# The server and its games


class ServerInfo(Struct, frozen=True):
    """`is_owner` is whether the request bore the owner's key, which `key_url` gives to the server's machine.

    `addresses` are those at which other devices may open the page, likeliest first.
    """

    version: str
    is_owner: bool
    key_url: str | None
    reach: Literal["machine", "network", "proxy"]
    addresses: list[str]


class OwnerKey(Struct, frozen=True):
    """What `key_url` answers."""

    key: str


class OptionValue(Struct, frozen=True):
    """`cooperative` is the kind of game with this value alone. `withheld` is why the scenario refuses it."""

    id: str
    label: str
    cooperative: bool
    withheld: str | None


class Setting(Struct, frozen=True):
    option: str
    value: str


class OptionInfo(Struct, frozen=True):
    """An option that is `only_with` a setting keeps its default without it.

    A `written` one also takes a text, which `POST /api/forms` helps to write.
    """

    id: str
    label: str
    values: list[OptionValue]
    default: str
    only_with: Setting | None
    written: bool


class Setup(Struct, frozen=True):
    """A scenario's options at one player count, and the kind of game that their defaults make."""

    players: int
    cooperative: bool
    options: list[OptionInfo]


class ScenarioInfo(Struct, frozen=True):
    """A `made` one is its `pack`'s own. One can be made from any that is `adaptable`."""

    id: str
    name: str
    blurb: str
    setups: list[Setup]
    pack: str
    made: bool
    adaptable: bool


class GameInfo(Struct, frozen=True):
    """A game may be both `competitive` and `cooperative`, by scenario or by option."""

    id: str
    name: str
    blurb: str
    provenance: str
    icon: str
    competitive: bool
    cooperative: bool
    scenarios: list[ScenarioInfo]
    keepers: list[ScenarioInfo]
    """What the companion keeps the books of."""
    takes_packs: bool
    packs: list[Labelled]
    """Those that can be played, with their names as labels."""
    lesson_minutes: int | None
    """How long its guided first game takes, if it has one."""


class Shelf(Struct, frozen=True):
    games: list[GameInfo]
    bots: list[Labelled]


# The lobby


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


# Play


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


class Guide(Struct, frozen=True):
    """One of a lesson's `beats`, counted from 0. It points at the scene's `things` and the page's `parts`.

    With a `task`, the scene offers only the action that makes the choices of `gesture`.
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


# Company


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


# History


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


# The WebSocket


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
