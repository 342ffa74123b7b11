"""A game of Euthia as plain data. All is public but hands, reserves, quests and the order of piles (E-4)."""

from typing import TYPE_CHECKING, Literal, TypeVar

from msgspec import Struct

from tablee.engine.game import Game, Services
from tablee.engine.secrecy import Pile
from tablee.games.euthia.hexes import START, Hex
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.scenarios import Difficulty, Setup
from tablee.games.euthia.plots import AnyPlot, Plot

if TYPE_CHECKING:
    from tablee.games.euthia.rules.mode import Mode
    from tablee.games.euthia.rules.special import SpecialRules

P = TypeVar("P", bound=Plot)

TokenKind = Literal["hero", "trade", "blank", "interaction"]
"""`blank` is an interaction token that has not been turned to its pickaxe."""


class Token(Struct, frozen=True, array_like=True):
    seat: int
    kind: TokenKind


class Ground(Struct, frozen=True, omit_defaults=True):
    """A revealed hex as it now stands. A Swamp, a Void token or an abyss takes the place of its site."""

    tile: str
    site: str = ""
    monster: int = 0
    """The level of what guards it, while that lives."""
    guard: Literal["monster", "minion", "figure"] = "monster"
    """A minion is printed on the hex, or is a figure that a scenario placed."""
    printed: int = 0
    """The level of the elite that may still be fought here (E-71)."""
    loot: str = ""
    tokens: tuple[Token, ...] = ()
    corrupted: bool = False
    emptied: bool = False
    trampled: Literal["", "half_life", "carcass"] = ""
    toughness: int = 0
    wounds: int = 0


class Deck(Struct):
    draw: Pile = []
    shown: Pile = []
    out: Pile = []
    """Cards that are in play or in heroes' sacks, which name them by their face."""
    discards: Pile = []
    places: int = 0
    """How many lie face up."""
    once: bool = False
    """It is never rebuilt."""


class Board(Struct, frozen=True):
    """What is in the slots of a hero board. It is a value, so that a change can be weighed first."""

    tiles: tuple[str, ...] = ()
    worn: tuple[str, ...] = ()
    sockets: tuple[tuple[str, str], ...] = ()
    """Each item that holds a gem or an essence, with it. The item may be in a sack."""


class Familiar(Struct):
    kind: str
    alignment: str
    hex: Hex = ""
    """Nowhere while it is with its mistress."""


class Hero(Struct):
    name: str = ""
    hex: Hex = START
    health: int = 0
    gold: int = 0
    reputation: int = 0
    gaar: int = 0
    actions: list[str] = []
    move_tokens: int = 0
    board: Board = Board()
    slots: list[str] = []
    """The open equipment slots, and the hero slots that have been unlocked."""
    unveiled: int = 0
    sack: list[str] = []
    pouch: list[str] = []
    """Loose gems and essences."""
    exhausted: list[str] = []
    hand: Pile = []
    quest: Pile = []
    deeds: dict[str, int] = {}
    """Since the quest was taken."""
    quests_done: int = 0
    encounters: list[str] = []
    banked: int = 0
    deaths: int = 0
    clover: int = 0
    tokens: dict[str, int] = {}
    """The scenario's: Spyglasses, Orbs and the like."""
    tome: int = 0
    servants: list[int] = []
    familiar: Familiar | None = None


class Turn(Struct):
    seat: int
    points: int = 0
    granted: list[str] = []
    done: list[str] = []
    """What may be done only once a turn, and has been."""
    refits: int = 0
    free_jump: bool = False
    over: bool = False


class Foe(Struct):
    chaos: int
    gaar: int
    shield: int = 0
    stunned: bool = False
    wounds: int = 0
    """Its Monster Wound tokens (E-65)."""


class Fight(Struct):
    """A combat, or a strike, which has no foe."""

    seat: int
    hex: Hex
    target: str
    health: int
    """The damage that ends it, or 0 where damage is only looked up."""
    foe: Foe | None = None
    damage: int = 0
    bonus: int = 0
    """A scenario's, until it joins an attack (E-67)."""
    barred: tuple[str, ...] = ()
    recoil: int = 0
    round: int = 0


class Roll(Struct):
    seat: int
    purpose: Literal["first", "attack", "enemy", "confront", "banish"]
    subject: str = ""
    """What is confronted or banished."""
    dice: list[int] = []
    modifier: int = 0
    extra: int = 0
    """Damage, or an enemy's wounds, besides the band's."""
    gaar_spent: bool = False
    card_spent: bool = False
    settled: bool = False
    """An effect has been used on its result, so the dice stand."""

    @property
    def value(self) -> int:
        return sum(self.dice) + self.modifier


class WorldServices(Services):
    __slots__ = ()

    pack: Pack
    if TYPE_CHECKING:
        scenario: Mode


class World(WorldServices, Game):
    heroes: list[Hero]
    page: str
    """The scenario being played, as a key of `Pack.setups`."""
    difficulty: Difficulty
    rituals: bool = False
    round: int = 0
    first_player: int = 0
    stack: Pile = []
    laid: Pile = []
    boxed: Pile = []
    """Territory tiles: to come, on the maps, and left out."""
    land: dict[Hex, Ground] = {}
    figures: dict[str, Hex] = {}
    cemeteries: dict[Hex, Pile] = {}
    acid: Pile = []
    decks: dict[str, Deck] = {}
    """Each is shuffled when it is first needed."""
    reserves: dict[str, Pile] = {}
    plot: AnyPlot | None = None
    active: Turn | None = None
    fighting: Fight | None = None
    rolling: Roll | None = None

    @property
    def seats(self) -> range:
        return range(len(self.heroes))

    @property
    def order(self) -> list[int]:
        return [(self.first_player + n) % len(self.heroes) for n in self.seats]

    @property
    def is_solo(self) -> bool:
        return len(self.heroes) == 1

    @property
    def setup(self) -> Setup:
        return self.pack.setups[self.page]

    @property
    def rules(self) -> "SpecialRules":
        return self.scenario.book[self.page]

    @property
    def last_round(self) -> int:
        return self.setup.rounds[self.difficulty][not self.is_solo]

    @property
    def turn(self) -> Turn:
        assert self.active is not None
        return self.active

    @property
    def fight(self) -> Fight:
        assert self.fighting is not None
        return self.fighting

    @property
    def foe(self) -> Foe:
        assert self.fight.foe is not None
        return self.fight.foe

    @property
    def roll(self) -> Roll:
        assert self.rolling is not None
        return self.rolling

    def story(self, kind: type[P]) -> P:
        assert isinstance(self.plot, kind)
        return self.plot

    def for_players(self, values: tuple[int, int, int, int]) -> int:
        return values[len(self.heroes) - 1]
