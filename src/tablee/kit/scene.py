"""A seat's view as things to draw. The client holds no rule: it draws a scene and sends back choice ids.

Every text is already in the reader's language. Ids are unique in a scene and stable during a game.
An `icon` is the name of a game-icons.net picture that the game lists in its `icons.toml`.
"""

from typing import Literal

from msgspec import Struct

from tablee.engine.decisions import Role

Tone = Literal["plain", "good", "bad"]


class Part(Struct, frozen=True, omit_defaults=True):
    """Defaults are left out on the wire."""


class Note(Part, frozen=True):
    """A line of explanation."""

    text: str
    title: str = ""
    icon: str = ""
    rule: str = ""
    """A number in the rules reference."""
    ours: bool = False
    """Our own ruling or content, not the publisher's."""
    muted: bool = False
    """Printed, but of no use in this scenario."""


class Stat(Part, frozen=True):
    """A number or a token, which explains itself with its label."""

    icon: str
    label: str
    value: str = ""
    tone: Tone = "plain"
    rule: str = ""


class Gauge(Part, frozen=True):
    value: int
    most: int
    label: str


class Shape(Part, frozen=True):
    """A tile, or a figure, that is laid on a tray."""

    cells: tuple[tuple[int, int], ...]
    """Column and row, from its top left."""
    kind: str
    """Picks the colour."""
    icon: str
    label: str
    free: bool = False
    """It may be turned and mirrored."""


class Face(Part, frozen=True):
    """The front of a card, and what any thing shows when it is inspected."""

    title: str
    icon: str
    kind: str
    """Picks the frame's colour: a kind of card, a faction, a terrain."""
    subtitle: str = ""
    stats: tuple[Stat, ...] = ()
    notes: tuple[Note, ...] = ()
    """What the card says."""
    footnotes: tuple[Note, ...] = ()
    """Shown only on inspection: rulings, provenance, the other side."""
    footprint: tuple[tuple[float, float], ...] = ()
    """For a thing to lay on the board: the centres of the cells that it covers, in cell widths."""
    shapes: tuple[Shape, ...] = ()
    """The tiles that it deals."""
    reach: tuple[tuple[int, int], ...] = ()
    """The squares that it hits when it faces north, as columns and rows from its own."""


class Card(Part, frozen=True):
    id: str
    face: Face | None = None
    """None when the reader sees its back."""


class Zone(Part, frozen=True):
    """`hand`: the reader's own, always in sight. `offer`: cards to pick from now, in front of the board.
    `row`: face up beside a seat. `pile`: a count, which opens to show its cards, if any are listed.
    """

    id: str
    title: str
    layout: Literal["hand", "offer", "row", "pile"]
    icon: str
    count: int
    cards: tuple[Card, ...] = ()
    seat: int | None = None
    notes: tuple[Note, ...] = ()
    """What to know before picking from an offer."""


class Cell(Part, frozen=True):
    id: str
    name: str
    x: float
    y: float
    """The centre, in cell widths from the board's top left. Hexes are pointy-top."""
    terrain: str
    seat: int | None = None
    """Tinted as this seat's ground."""


class Feature(Part, frozen=True):
    """Something that lies on cells and does not move: an obstacle, a fire."""

    id: str
    cells: tuple[str, ...]
    face: Face


class Piece(Part, frozen=True):
    id: str
    cell: str
    seat: int | None
    face: Face
    rank: str = ""
    """Picks the rim: bronze, silver, gold, azure."""
    layers: int = 1
    """Drawn as a stack this high."""
    health: Gauge | None = None
    stats: tuple[Stat, ...] = ()
    """The few numbers written on the piece itself."""
    marks: tuple[Stat, ...] = ()
    """Tokens and lasting effects."""
    active: bool = False
    spent: bool = False
    reach: tuple[str, ...] = ()
    """The cells that it could move to, or hit, shown on inspection."""
    facing: int | None = None
    """Quarter turns clockwise from north."""
    on_tray: str = ""
    """It is drawn as a `Tile` of that tray, not on the cell."""


class Mark(Part, frozen=True):
    """Something printed on a tray. On a tray, a set of cells is a number: bit `row * side + column`."""

    cells: int
    kind: str
    """Picks the colour."""
    icon: str
    label: str
    text: str = ""
    """Written instead of the icon."""
    rule: str = ""


class Tile(Part, frozen=True):
    """Something that lies on a tray."""

    cells: int
    kind: str
    icon: str
    label: str
    piece: str = ""
    """The piece that it stands for: a click on it picks that piece."""


class Tray(Part, frozen=True):
    """A small square board, which fills a cell and moves like a piece. It is enlarged to lay tiles on it."""

    id: str
    cell: str
    face: Face
    side: int
    marks: tuple[Mark, ...]
    tiles: tuple[Tile, ...] = ()
    left: Gauge | None = None
    """The marks still to cover."""
    below: bool = False
    """Another tray lies on it."""
    refusal: Note | None = None
    """Why the reader cannot lay on it what they hold."""


class Road(Part, frozen=True):
    """A way across a board, from its start."""

    cells: tuple[str, ...]
    kind: Literal["road", "trail"] = "road"
    """A trail is one piece's own track, drawn as a dotted line."""
    closed: bool = False


class Board(Part, frozen=True):
    id: str
    shape: Literal["hex", "square"]
    cells: tuple[Cell, ...]
    features: tuple[Feature, ...] = ()
    pieces: tuple[Piece, ...] = ()
    trays: tuple[Tray, ...] = ()
    roads: tuple[Road, ...] = ()


class Panel(Part, frozen=True):
    """A seat's summary."""

    seat: int
    face: Face | None
    stats: tuple[Stat, ...] = ()
    id: str = ""
    """For actions that point at the seat, such as handing it a card."""
    state: str = ""
    """What the seat is doing, when several play at once."""


class Slot(Part, frozen=True):
    piece: str
    value: str
    label: str
    state: Literal["done", "now", "next"]


class Track(Part, frozen=True):
    """Pieces in a row, such as the order of play."""

    id: str
    title: str
    slots: tuple[Slot, ...]
    rule: str = ""


class Odds(Part, frozen=True):
    """One possible result."""

    chance: float
    label: str
    tone: Tone = "plain"


class Forecast(Part, frozen=True):
    title: str
    odds: tuple[Odds, ...] = ()
    notes: tuple[Note, ...] = ()


class Bar(Part, frozen=True):
    """Cells of a tray that a shape may not cover, and why."""

    cells: int
    why: Note


class Fitting(Part, frozen=True):
    """A shape to lay on the tray that an action picks last."""

    shape: Shape
    places: dict[str, int]
    """The choice for each set of cells that it may cover. It is sent after the action's own choices."""
    bars: tuple[Bar, ...] = ()
    otherwise: Note | None = None
    """Why a place that is on the tray and meets no bar is refused."""
    count: int = 1
    """How many such shapes are still to lay."""


class Action(Part, frozen=True):
    """A gesture: click each of `picks` in turn (ids of cards, pieces, trays, panels or cells). With none, it
    is a button.

    No action's picks begin with all of another's. Actions with the same picks are offered as a menu, or,
    if they have a `facing`, turned through, or, if they have a `fitting`, laid out beside the enlarged tray.
    """

    choices: tuple[str, ...]
    """The choice to send, then any that follow at once if the next decision still offers them."""
    label: str
    picks: tuple[str, ...] = ()
    role: Role = "act"
    icon: str = ""
    tone: Tone = "plain"
    """`bad` harms what it points at, `good` helps it."""
    hint: str = ""
    """What to click next, once the first pick is made."""
    path: tuple[str, ...] = ()
    """Cells walked, from the start."""
    cover: tuple[str, ...] = ()
    """Cells that it would cover or hit."""
    facing: int | None = None
    routine: bool = False
    """A pass that comes up again and again. The player may have it played for them while `status` stands."""
    forecasts: tuple[Forecast, ...] = ()
    shapes: tuple[Shape, ...] = ()
    """The tiles that it would deal, as they would lie."""
    fitting: Fitting | None = None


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


class Die(Part, frozen=True):
    id: str
    label: str
    tone: Tone = "plain"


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


class Result(Part, frozen=True):
    headline: str
    text: str
    score_label: str


class Scene(Part, frozen=True):
    game: str
    """Picks the palette and the icons."""
    status: str
    """Where the game stands, such as the round."""
    prompt: str
    """Whose turn it is and what is wanted."""
    boards: tuple[Board, ...]
    panels: tuple[Panel, ...]
    zones: tuple[Zone, ...]
    tracks: tuple[Track, ...]
    actions: tuple[Action, ...]
    """Every choice of the reader's decision begins at least one, or is a place of a fitting."""
    prompt_rule: str = ""
    focus: Focus | None = None
    result: Result | None = None
    stats: tuple[Stat, ...] = ()
    """What the whole table shares, always in sight."""
    outlook: Outlook | None = None


class Cue(Part, frozen=True):
    """An animation. `move`: `piece` slides along `path`. `strike`, `shoot`: `piece` attacks `target`.
    `dice`: they roll. `float`: `text` rises from `piece`. `card`: `face` is shown, aimed at any `target`.
    `burst`: the cells of `path` flash, and any new tray `piece` appears there. `vanish`: `piece` leaves, by
    any `path`, and any `text` rises from it. `banner`: `text` crosses the board.
    A tray may stand for a piece. It keeps to the roads between the cells of a `path`.
    """

    kind: Literal["move", "strike", "shoot", "dice", "float", "card", "burst", "vanish", "banner"]
    piece: str = ""
    target: str = ""
    path: tuple[str, ...] = ()
    text: str = ""
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    face: Face | None = None


class Line(Part, frozen=True):
    """An event in words."""

    text: str
    rule: str
    seat: int | None = None
    heading: bool = False
    cue: Cue | None = None
