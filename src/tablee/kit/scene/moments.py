"""What is being resolved, what would follow, and what has just happened."""

from typing import Literal

from tablee.kit.scene.faces import Die, Face, Forecast, Note, Part, Squad, Stat, Tone
from tablee.kit.scene.heroes import Duel
from tablee.kit.scene.zones import Card


class Fate(Part, frozen=True):
    """What is about to happen to a tray or a piece."""

    thing: str
    kind: Literal["destroyed", "held", "moves", "escapes", "hurt"]
    text: str
    path: tuple[str, ...] = ()
    """The cells where it stops, from its own. It leaps those between."""
    badge: str = ""
    """A few characters, such as the hearts lost."""
    rule: str = ""
    unsure: bool = False
    """A hidden card may change it."""


class Outlook(Part, frozen=True):
    """What would follow if the players stopped now."""

    title: str
    fates: tuple[Fate, ...]
    summary: tuple[Stat, ...] = ()
    warning: Note | None = None


class Focus(Part, frozen=True):
    """What is being resolved now, for all to see: an attack, a cast, a roll."""

    title: str
    source: str = ""
    target: str = ""
    """Ids of pieces."""
    cover: tuple[str, ...] = ()
    """The cells that it is aimed at."""
    stats: tuple[Stat, ...] = ()
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()
    forecasts: tuple[Forecast, ...] = ()


class Camp(Part, frozen=True):
    """One side of a clash."""

    face: Face
    """Who it is. Its stats are its dice, shields and tokens."""
    seat: int | None
    squads: tuple[Squad, ...]
    fallen: tuple[Squad, ...] = ()
    striking: bool = False


class Clash(Part, frozen=True):
    """A moment in a fight between two armies, the attacker first."""

    title: str
    cell: str
    camps: tuple[Camp, Camp]
    dice: tuple[Die, ...] = ()
    text: str = ""
    """What has just happened, such as how the wounds add up."""
    forecasts: tuple[Forecast, ...] = ()
    over: bool = False
    """This is its result."""


class Cue(Part, frozen=True):
    """An animation. `move`: `piece` slides along `path`. `strike`, `shoot`: `piece` attacks `target`,
    and the cells of any `path` burst. `aim`: `piece` singles out `target`, for long enough to read why.
    `dice`: they roll. `float`: `text` rises from `piece`. `card`: `face` is shown, aimed at any `target`.
    `burst`: the cells of `path` flash, and any new tray `piece` appears there. `vanish`: `piece` leaves, by
    any `path`, and any `text` rises from it. `banner`: `text` crosses the board.
    `march`: `squads` of the line's seat leave the army `piece` and go along `path`. `clash`, `duel`: it is
    shown. `reveal`: the cells of `path` come into sight.
    A tray may stand for a piece. It keeps to the roads between the cells of a `path`.
    """

    kind: Literal[
        "move",
        "strike",
        "shoot",
        "aim",
        "dice",
        "float",
        "card",
        "burst",
        "vanish",
        "banner",
        "march",
        "clash",
        "duel",
        "reveal",
    ]
    piece: str = ""
    target: str = ""
    path: tuple[str, ...] = ()
    text: str = ""
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    face: Face | None = None
    squads: tuple[Squad, ...] = ()
    clash: Clash | None = None
    duel: Duel | None = None
    health: int = 0
    """What the gauge of `piece` gains or loses."""
    sheds: int = 0
    """The full health of a layer that `piece` loses. It then gains `health`, which is all of the next."""


class Line(Part, frozen=True):
    """An event in words."""

    text: str
    rule: str
    seat: int | None = None
    heading: bool = False
    cue: Cue | None = None
    private: bool = False
    """Set by the server, from the event's audience: a spectator may not read it."""
