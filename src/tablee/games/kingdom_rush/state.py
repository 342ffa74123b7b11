"""A game of Kingdom Rush as plain data. Only the face-down cards are hidden, and from everyone alike."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from tablee.engine.game import Game, Services
from tablee.engine.secrecy import Pile
from tablee.games.kingdom_rush.board import Board, boards
from tablee.games.kingdom_rush.layout import Layout, layout
from tablee.games.kingdom_rush.pack import Damage, Pack, Setup, Twist
from tablee.kit.polyominoes import Cells
from tablee.kit.squares import Square, SquareSet

if TYPE_CHECKING:
    from tablee.games.kingdom_rush.rules.chapter import Chapter
    from tablee.games.kingdom_rush.rules.mode import Mode

TrayId = int
HeroId = int
"""A place in `Kingdom.heroes`."""

OFF_MAP: Square = -1

Ending = Literal["", "victory", "overrun", "portal_escaped", "boss_escaped", "escort_blocked"]


class Tile(Struct, frozen=True, array_like=True):
    cells: Cells
    damage: Damage


class Tray(Struct, omit_defaults=True):
    """A horde or a portal; or a boss, with its top life card."""

    id: TrayId
    card: str
    cells: str
    """As printed, reinforcements included."""
    space: Square
    route: int
    """Its token; 0 for a boss on a track of its own."""
    boss: str = ""
    tiles: tuple[Tile, ...] = ()
    damaged: Cells = 0
    """All that the tiles cover. It is kept beside them since every list of choices reads it."""
    soldiers: Cells = 0
    portal_tile: Cells = 0
    below: bool = False
    """A flyer lies on it."""

    @property
    def layout(self) -> Layout:
        return layout(self.cells)

    @property
    def portal_level(self) -> int:
        """0 if it is no portal (K-31, K-90)."""
        return 1 if self.portal_tile else layout(self.cells).level

    @property
    def is_horde(self) -> bool:
        """Neither a boss nor a portal, which heroes and spells cannot touch and which must not escape."""
        return not (self.boss or self.portal_tile or layout(self.cells).level)


class Tower(Struct, omit_defaults=True):
    card: str
    seat: int
    site: Square
    facing: int
    """Quarter turns clockwise from north."""
    flipped: bool = False


class Hero(Struct, omit_defaults=True):
    card: str
    seat: int
    health: int
    space: Square = OFF_MAP
    block: Cells = 0
    """The cells that it covers on the top tray of its space."""
    abilities: tuple[str, ...] = ()
    exhausted: tuple[str, ...] = ()
    activated: bool = False
    shielded: bool = False
    role: Literal["main", "bench", "gone"] = "main"
    """A solo player's bench heroes each serve for one round (K-48)."""


class Shot(Struct, frozen=True, array_like=True):
    tile: str
    reach: SquareSet


class Volley(Struct, frozen=True, tag=True, kw_only=True):
    """An attack whose shots are being laid."""

    by: Literal["tower", "hero", "spell"]
    attacker: int = 0
    """A place in `Kingdom.towers` or `Kingdom.heroes`."""
    card: str
    """The tower, spell or ability; the hero, for a basic attack."""
    damage: Damage
    shots: tuple[Shot, ...]
    """Those left."""
    facing: int | None = None
    """None with free manipulation."""
    targets: Literal["any", "one", "each"] = "any"
    struck: tuple[TrayId, ...] = ()
    grace: bool = False
    """A hero is healed after it."""


class Orders(Struct, frozen=True, tag=True):
    """A hero has moved, and may act."""

    hero: HeroId


class Blink(Struct, frozen=True, tag=True):
    hero: HeroId


class Grace(Struct, frozen=True, tag=True):
    """A hero on the map is to be healed."""


Task = Volley | Orders | Blink | Grace | None


class Player(Struct, omit_defaults=True):
    hand: list[str] = []
    incoming: list[str] = []
    has_passed: bool = False
    """A tower, this round."""
    task: Task = None
    """What the player is in the middle of. All play phase 2 at once, so it cannot be a step on the stack."""
    ready: bool = False


class Stack(Struct):
    tokens: tuple[int, ...]
    cards: Pile
    """A card's pool is its back, which all can see."""


class CampaignLog(Struct):
    best: dict[str, str] = {}
    """The hardest difficulty won, by chapter."""
    attempts: dict[str, int] = {}


class KingdomServices(Services):
    __slots__ = ()

    pack: Pack
    if TYPE_CHECKING:
        scenario: Mode


class Kingdom(KingdomServices, Game):
    players: list[Player]
    chapter: str
    """The scenario being played, as a key of `Pack.setups`."""
    difficulty: str
    campaign: CampaignLog | None = None
    map: str = ""
    round: int = 0
    phase: int = 0
    """1 to 6; 0 during set-up."""
    hearts: int = 0
    crystals: int = 0
    supply: dict[str, int] = {}
    towers: list[Tower] = []
    heroes: list[Hero] = []
    spells: list[str] = []
    """Those not yet cast."""
    trays: list[Tray] = []
    next_tray: TrayId = 1
    portals_left: int = 0
    stacks: list[Stack] = []
    aside: Pile = []
    """Hordes that wait for a special rule, or that one has boxed unseen."""
    decks: dict[str, Pile] = {}
    """By back: hordes left in the box, ghosts, action decks."""
    drawn: Pile = []
    """Every card that has been turned up."""
    wastelands: dict[str, int] = {}
    """The token that each still blocks."""
    twist: str = ""
    """In force this round."""
    escort: Square = OFF_MAP
    """Where Lilith is."""
    bosses_beaten: list[str] = []
    condition_turned: bool = False
    """The special condition card shows its back."""
    ending: Ending = ""

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def board(self) -> Board:
        return boards(self.pack)(self.map, len(self.players))

    @property
    def setup(self) -> Setup:
        return self.pack.setups[self.chapter]

    @property
    def rules(self) -> "Chapter":
        return self.scenario.chapter(self.chapter)

    @property
    def iron(self) -> bool:
        return self.difficulty == "iron"

    def under_twist(self, effect: str) -> Twist | None:
        twist = self.pack.twists.get(self.twist) if self.twist else None
        return twist if twist and twist.effect == effect else None
