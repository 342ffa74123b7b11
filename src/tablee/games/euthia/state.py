"""A game of Euthia as plain data. All is public but hands, reserves, quests and the order of piles (E-4)."""

from typing import TYPE_CHECKING, Literal, TypeVar

from msgspec import Struct

from tablee.engine.game import Game, Services
from tablee.engine.secrecy import Pile, only
from tablee.games.euthia.hexes import START, Hex
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.scenarios import Difficulty, Setup
from tablee.games.euthia.plots import AnyPlot, Plot, SaveSheet

if TYPE_CHECKING:
    from tablee.games.euthia.rules.mode import Mode
    from tablee.games.euthia.rules.special import SpecialRules

P = TypeVar("P", bound=Plot)

TokenKind = Literal["hero", "trade", "blank", "interaction"]
"""`blank` is an interaction token that has not been turned to its pickaxe."""


class Token(Struct, frozen=True, array_like=True):
    seat: int
    kind: TokenKind


class Ground(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A revealed hex as it now stands. A Swamp, a Void token or an abyss takes the place of its site."""

    tile: str
    site: str = ""
    monster: int = 0
    """The level of what guards it, while that lives."""
    guard: Literal["monster", "minion", "figure"] = "monster"
    """A minion is printed on the hex, or is a figure that a scenario placed."""
    elite: int = 0
    """The level of the elite that may still be fought here (E-71)."""
    loot: str = ""
    tokens: tuple[Token, ...] = ()
    corrupted: bool = False
    emptied: bool = False
    trampled: Literal["", "half_life", "carcass"] = ""
    toughness: int = 0
    wounds: int = 0
    locked: bool = False
    """A boss keeps heroes from its site."""
    held: bool = False
    """Entering it forces a combat with the scenario's own enemies."""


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
    by_round: bool = False
    """Its face-up cards are replaced as the round ends, and not the turn (E-83)."""


class Board(Struct, frozen=True, cache_hash=True):
    """What is in the slots of a hero board. It is a value, so that a change can be weighed first."""

    tiles: tuple[str, ...] = ()
    worn: tuple[str, ...] = ()
    sockets: tuple[tuple[str, str], ...] = ()
    """Each item that holds a gem or an essence, with it. The item may be in a sack."""
    cursed: tuple[str, ...] = ()
    damaged: tuple[str, ...] = ()
    """The abilities and the armour that bear those tokens, on the board or off it (S-177, S-178)."""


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
    """An enemy, or the target of a strike."""

    key: str
    health: int
    """The damage that fells it, or 0 where damage is only looked up."""
    damage: int = 0
    chaos: int = 0
    gaar: int = 0
    shield: int = 0
    stunned: bool = False
    wounds: int = 0
    """Its Monster Wound tokens (E-65)."""
    drawn: bool = False
    """Its card is in play, to be discarded or kept as a trophy."""


class Fight(Struct):
    """A combat or a strike."""

    seats: list[int]
    """The heroes still standing, their leader first."""
    hex: Hex
    foes: list[Foe]
    seat: int
    aim: int = 0
    """The hero and the foe who face each other now."""
    is_strike: bool = False
    bonus: int = 0
    """A scenario's, until it joins an attack (E-67)."""
    barred: tuple[str, ...] = ()
    recoil: int = 0
    round: int = 0
    area: int = 0
    """Wounds for each hero, in every enemy phase (E-85)."""
    gaar_spent: bool = False
    fallen: list[int] = []
    card: str = ""
    """The Fellowship card that applies to it."""


class Fellowship(Struct):
    deck: Pile = []
    revealed: Pile = []
    """One for each round so far."""
    unused: Pile = []
    transfers: int = 0
    """The transfers left in this round."""
    waiting: list[int] = []
    """The seats that have yet to begin their turn in it."""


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
    fellowship: Fellowship | None = None
    campaign: SaveSheet | None = None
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
    def has_rivals(self) -> bool:
        """Otherwise enemies play from the reserves, and heroes keep no secret from each other (E-79)."""
        return self.fellowship is None and len(self.heroes) > 1

    @property
    def setup(self) -> Setup:
        return self.pack.setups[self.page]

    @property
    def rules(self) -> "SpecialRules":
        return self.scenario.book[self.page]

    @property
    def last_round(self) -> int:
        return self.setup.last_round(self.difficulty, len(self.heroes))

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
        return self.fight.foes[self.fight.aim]

    @property
    def team(self) -> Fellowship:
        assert self.fellowship is not None
        return self.fellowship

    @property
    def sheet(self) -> SaveSheet:
        assert self.campaign is not None
        return self.campaign

    @property
    def roll(self) -> Roll:
        assert self.rolling is not None
        return self.rolling

    def story(self, kind: type[P]) -> P:
        assert isinstance(self.plot, kind)
        return self.plot

    def confidants(self, seat: int) -> int:
        """Who sees that hero's hand and quest (E-4)."""
        return sum(map(only, self.seats)) if self.fellowship else only(seat)

    def for_players(self, values: tuple[int, int, int, int]) -> int:
        return values[len(self.heroes) - 1]
