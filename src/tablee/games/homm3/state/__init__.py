"""A Heroes III game as plain data."""

from typing import TYPE_CHECKING

from msgspec import field

from tablee.engine.game import Game, Services
from tablee.engine.secrecy import Pile
from tablee.games.homm3.pack import Pack, Setup
from tablee.games.homm3.state.adventure import Adventure, Fight, Loot, LootKind, Realm, SharedDeck
from tablee.games.homm3.state.combat import (
    ATTACKER,
    DEFENDER,
    NO_UNIT,
    OFF_BOARD,
    SEATS,
    Baseline,
    CarryBack,
    Casting,
    Clash,
    ClashKind,
    Obstacle,
    Ongoing,
    Order,
    Roll,
    Turn,
    Unit,
    UnitId,
    WornCloak,
)
from tablee.games.homm3.state.player import NECROPOLIS, NEUTRAL, Player

if TYPE_CHECKING:
    from tablee.games.homm3.rules.mode import Mode

__all__ = [
    "ATTACKER",
    "DEFENDER",
    "NECROPOLIS",
    "NEUTRAL",
    "NO_UNIT",
    "OFF_BOARD",
    "SEATS",
    "Adventure",
    "Baseline",
    "CarryBack",
    "Casting",
    "Clash",
    "ClashKind",
    "Fight",
    "Heroes",
    "Loot",
    "LootKind",
    "Obstacle",
    "Ongoing",
    "Order",
    "Player",
    "Realm",
    "Roll",
    "SharedDeck",
    "Turn",
    "Unit",
    "UnitId",
    "WornCloak",
]


class HeroesServices(Services):
    __slots__ = ()

    pack: Pack
    if TYPE_CHECKING:
        scenario: Mode


class Heroes(HeroesServices, Game):
    players: list[Player]
    first_player: int = 0
    decks: dict[str, SharedDeck] = {}
    """By kind of card."""
    morale_decks: dict[str, Pile] = {}
    """By polarity. There are none in a game with morale tokens."""
    obstacles: list[Obstacle] = []
    units: list[Unit] = []
    ongoing: list[Ongoing] = []
    round: int = 0
    """The combat round; 0 until the first activation."""
    order: Order = field(default_factory=Order)
    turn: Turn | None = None
    clash: Clash | None = None
    casting: Casting | None = None
    roll: Roll | None = None
    adventure: Adventure | None = None
    carry_back: tuple[CarryBack, ...] = ()
    """For each player, once a classic combat is over."""

    @property
    def setup(self) -> Setup:
        return self.pack.setups[self.scenario.page]

    @property
    def is_adventuring(self) -> bool:
        """In an Adventure's rounds, before its final battle."""
        return self.adventure is not None and not self.adventure.is_over
