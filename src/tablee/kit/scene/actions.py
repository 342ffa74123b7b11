"""The gestures that answer a decision."""

from tablee.engine.decisions import Role
from tablee.kit.scene.faces import Forecast, Note, Part, Shape, Squad, Tone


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


class Party(Part, frozen=True):
    """Figures to count out for an action: up to each squad's count, and as many as may be unless told.

    The choice is `with:` and each `key=count` above 0, in order, joined by commas. It is sent after the
    action's own choices, if the next decision offers it.
    """

    squads: tuple[Squad, ...]
    least: int
    most: int
    """Bounds on the total, escorted tokens aside."""
    foreseen: bool = False
    """The action's forecasts are those of the full party. The server gives those of any other."""


class Amount(Part, frozen=True):
    """Actions of a menu that differ only by a number share one line, under this heading."""

    heading: str
    n: int


class Wager(Part, frozen=True):
    """What a button shows in place of its label: a few words, the figures at stake, and the odds below."""

    text: str
    chance: float
    odds: str
    squads: tuple[Squad, ...] = ()


class Action(Part, frozen=True):
    """A gesture: click each of `picks` in turn (ids of cards, pieces, trays, panels or cells). With none, it
    is a button.

    Actions with the same picks are offered as a menu, or, if they have a `facing`, turned through, or, if
    they have a `fitting`, laid out beside the enlarged tray. No action's picks begin with all of another's,
    except from a card of an inventory or a shop, whose menu lists all that can be done with it.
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
    party: Party | None = None
    amount: Amount | None = None
    wager: Wager | None = None
    grave: bool = False
    """So much hangs on it that its last pick opens its menu, and does not play it."""
