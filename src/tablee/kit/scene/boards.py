"""A board, and what lies on it."""

from typing import Literal

from tablee.kit.scene.faces import Face, Gauge, Note, Part, Squad, Stat


class Cell(Part, frozen=True):
    id: str
    name: str
    x: float
    y: float
    """The centre, in cell widths from the board's top left. Hexes are pointy-top."""
    terrain: str
    seat: int | None = None
    """Tinted as this seat's ground."""
    hub: bool = False
    """A small round cell, which lies over the corner where three hexes meet."""
    hidden: bool = False
    """Land that is yet to be revealed."""


class Feature(Part, frozen=True):
    """Something that lies on cells and does not move: an obstacle, a fire."""

    id: str
    cells: tuple[str, ...]
    face: Face
    token: bool = False
    """It is small, and lies at its cell's rim, beside any building, army and other tokens."""
    seat: int | None = None
    """Whose it is."""
    passage: tuple[str, ...] = ()
    """Those of its cells that its owner's pieces may enter."""


class Edge(Part, frozen=True):
    """Something that lies between two cells. One without a face is only a line, such as a seam of the map."""

    cells: tuple[str, str]
    kind: str
    face: Face | None = None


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
    squads: tuple[Squad, ...] = ()
    """It is an army, drawn as these. Two may share a cell."""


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
    edges: tuple[Edge, ...] = ()
    title: str = ""
    """Names its tab. Of several boards, the first is the one where play goes on."""
    grows: bool = False
    """Cells are added during play. Each keeps its place, which may be left of or above the origin."""
