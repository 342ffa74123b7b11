"""A game of Clash of Rage as plain data. All is public but hands, roles and the order of decks (C-8)."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field

from tablee.engine.game import Game, Services
from tablee.engine.secrecy import Pile
from tablee.games.clash_of_rage.board import Board, Territory, boards
from tablee.games.clash_of_rage.pack import Pack, Setup
from tablee.games.clash_of_rage.troops import NO_TROOPS, TYPES, Kind, Troops

if TYPE_CHECKING:
    from tablee.games.clash_of_rage.rules.chapter import Chapter
    from tablee.games.clash_of_rage.rules.mode import Mode

SideId = int
"""A place in `Realm.sides`: a seat for its clan, or `ELVES`."""
ELVES: SideId = -1
POINTS_TO_WIN = 4

Legs = tuple[tuple[int, ...], ...]
"""For each squad in a territory, the movement points of those who have any left, the least first."""


def left_of(seat: int, players: int) -> int:
    return (seat + 1) % players


class Trophy(Struct, frozen=True):
    owner: SideId
    kind: Kind


class Side(Struct):
    """A clan, or the Elves. The first five fields last from one scenario to the next."""

    clan: str = ""
    rewards: list[str] = []
    grudges: int = 0
    kept: Pile = []
    """The cards staked after a scenario, then the one that was drawn."""
    gear: list[Pile] = field(default_factory=lambda: [[] for _ in TYPES])
    bastion: Territory = ""
    armies: dict[Territory, Troops] = {}
    automatons: dict[Territory, int] = {}
    gold: int = 0
    crystals: int = 0
    forged: int = 0
    aside: Pile = []
    """Legendaries that lost their slot."""
    deck: Pile = []
    """Of its tactic cards."""
    hand: Pile = []
    tactic: Pile = []
    """This turn's card, face down until all have chosen."""
    discards: Pile = []
    role: Pile = []
    spent_grudges: int = 0
    tokens: dict[str, int] = {}
    """What is left of each reward's."""
    trophies: list[Trophy] = []
    out: bool = False


class Orders(Struct):
    """The action that the mover is taking. Its first move settles which it is."""

    kind: Literal["", "equip", "move"] = ""
    quota: int = 0
    """Units that must be sent into combat."""
    legs: dict[Territory, Legs] = {}
    has_restocked: bool = False
    has_forged: bool = False
    refits: int = 0


class Camp(Struct):
    side: SideId
    rage_tokens: int = 0
    grudges: int = 0
    extra_hourglasses: int = 0
    assaults: int = 0
    fallen: Troops = NO_TROOPS
    to_the_end: bool = False
    """Its player has asked to fight on without further questions."""


class Combat(Struct):
    territory: Territory
    attacker: Camp
    defender: Camp
    striker: SideId | None = None
    winner: SideId | None = None

    def camps(self, side: SideId) -> tuple[Camp, Camp]:
        """The side's, then its enemy's."""
        is_attacker = side == self.attacker.side
        return (self.attacker, self.defender) if is_attacker else (self.defender, self.attacker)


class Verdict(Struct, frozen=True):
    """How a scenario ended."""

    chapter: str
    winner: int
    ending: str
    turn: int


class CampaignLog(Struct):
    deck: Pile = []
    unused: Pile = []
    revealed: Pile = []
    verdicts: list[Verdict] = []


class RealmServices(Services):
    __slots__ = ()

    pack: Pack
    if TYPE_CHECKING:
        scenario: Mode


class Realm(RealmServices, Game):
    sides: list[Side]
    chapter: str
    """The scenario being played, as a key of `Pack.setups`."""
    campaign: CampaignLog | None = None
    past_roles: Pile = []
    """The role cards, once their scenario is over."""
    points_to_win: int = POINTS_TO_WIN
    layout: str = ""
    turn: int = 0
    phase: int = 0
    """One of `PHASES`, or 0 during set-up."""
    order: list[int] = []
    """Of the clans still in play: the turn order, or the set-up order."""
    deck: Pile = []
    """Of the ordinary equipment."""
    market: Pile = []
    discards: Pile = []
    legendaries: Pile = []
    drawn: Pile = []
    """Legendaries to choose from."""
    sealed: Pile = []
    """Legendaries that wait face down for the Elves' player."""
    loose: Pile = []
    """Cards without a slot, which their owner may still fit."""
    prisoner: Territory = ""
    portals: tuple[Territory, ...] = ()
    """Each leads to the others."""
    own_portals: dict[SideId, Territory] = {}
    """One side can step there from anywhere."""
    quakes: dict[SideId, Territory] = {}
    rifts: list[Territory] = []
    elf_seat: int | None = None
    """Who plays the Elves."""
    mover: SideId = ELVES
    """Who acts, or acted last: the attacker wherever two sides meet."""
    orders: Orders | None = None
    combat: Combat | None = None
    verdict: Verdict | None = None

    @property
    def seats(self) -> range:
        return range(len(self.sides) - 1)

    @property
    def side_ids(self) -> range:
        return range(ELVES, len(self.sides) - 1)

    @property
    def board(self) -> Board:
        return boards(self.pack)(self.layout)

    @property
    def setup(self) -> Setup:
        return self.pack.setups[self.chapter]

    @property
    def rules(self) -> "Chapter":
        return self.scenario.book.chapters[self.chapter]

    @property
    def action(self) -> Orders:
        assert self.orders is not None
        return self.orders

    @property
    def fight(self) -> Combat:
        assert self.combat is not None
        return self.combat

    def is_played(self, side: SideId) -> bool:
        return side != ELVES or self.elf_seat is not None

    def seat_of(self, side: SideId) -> int:
        seat = self.elf_seat if side == ELVES else side
        assert seat is not None
        return seat

    def side_of(self, seat: int) -> SideId:
        return ELVES if seat == self.elf_seat else seat

    def left_neighbour(self, seat: int) -> int:
        return left_of(seat, len(self.seats))
