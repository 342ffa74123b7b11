"""All that a seat sees at one moment."""

from tablee.kit.scene.actions import Action
from tablee.kit.scene.agendas import Agenda
from tablee.kit.scene.boards import Board
from tablee.kit.scene.faces import Face, Part, Stat
from tablee.kit.scene.heroes import Duel, Inventory, Shop
from tablee.kit.scene.moments import Clash, Focus, Outlook
from tablee.kit.scene.stories import Result, Story
from tablee.kit.scene.towns import Country
from tablee.kit.scene.zones import Panel, Track, Zone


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
    """Every choice of the reader's decision begins at least one, or is a place of a fitting or a party."""
    prompt_rule: str = ""
    focus: Focus | None = None
    result: Result | None = None
    stats: tuple[Stat, ...] = ()
    """What the whole table shares, always in sight."""
    goal: Face | None = None
    """How to win, behind a button of the top bar. It is left out where `stats` or `agenda` show that."""
    outlook: Outlook | None = None
    clash: Clash | None = None
    story: Story | None = None
    inventories: tuple[Inventory, ...] = ()
    shop: Shop | None = None
    duel: Duel | None = None
    agenda: Agenda | None = None
    country: Country | None = None
    in_the_open: bool = False
    """The question needs no secret, and only `hand` and `secret` zones hold any. A shared screen may come to
    this seat without a curtain, if it keeps those face down.
    """
    in_turns: bool = False
    """A team plays one seat after the other, so their moves are played back in full, as rivals' are."""
