"""What the companion knows of a game on the real table."""

from typing import Literal

from msgspec import Struct, field

from tablee.engine.game import Services
from tablee.engine.secrecy import Pile
from tablee.games.kingdom_rush.pack import Pack, Setup
from tablee.games.kingdom_rush.rules.chapter import Chapter
from tablee.games.kingdom_rush.rules.mode import Mode
from tablee.games.kingdom_rush.scenarios.portal_storm import PortalStorm
from tablee.games.kingdom_rush.state import CampaignLog
from tablee.kit.companion import Notebook

NOWHERE = 0
"""As the foe that a hero stands on."""
LILITH, BLACKBURN, YOUNG_MAGE = "lilith", "blackburn", "young_mage"
ESCORT, DUEL, TIME_MAGES, STORM = "3", "7", "10", PortalStorm.key
"""The chapters that have no portal card, and a goal of their own."""

Phase = Literal["spawn", "play", "destroy", "advance", "mages", "pick_up", "buy"]
Result = Literal["", "victory", "defeat"]


class Foe(Struct, omit_defaults=True):
    """A tray, or a figure that fills a space of the path."""

    id: int
    kind: str
    """`horde`, `ghost`, `portal`, Lilith or a boss's figure."""
    token: int = 0
    """Whose route it follows."""
    steps: int = 0
    """From the exit."""
    speed: bool = False
    healer: bool = False
    sharpshooter: bool = False
    """These three icons count only while they are visible."""
    flight: bool = False
    haunted: bool = False
    soldiers: bool = False
    portal_tile: bool = False
    on_top: bool = False
    """It has landed on another."""

    @property
    def is_tray(self) -> bool:
        return self.kind in ("horde", "ghost", "portal")

    @property
    def is_portal(self) -> bool:
        return self.kind == "portal" or self.portal_tile

    @property
    def is_horde(self) -> bool:
        return self.is_tray and not self.is_portal


class Hero(Struct, omit_defaults=True):
    name: str
    health: int
    exhausted: list[bool] = []
    """For each ability."""
    standing_on: int = NOWHERE


class Battle(Struct):
    """One attempt at a chapter."""

    chapter: str = ""
    difficulty: str = ""
    round: int = 0
    """0 during set-up."""
    phase: Phase = "play"
    result: Result = ""
    """Empty until it is recorded."""
    hearts: int = 0
    crystals: int = 0
    spells_left: int = 0
    has_pearl: bool = False
    portals_left: int = 0
    """Portal cards, to be destroyed."""
    breached: bool = False
    """A portal or a boss has got out."""
    heroes: list[Hero] = []
    guided: bool = False
    """The trays are followed on a diagram of the path."""
    foes: dict[int, Foe] = {}
    next_foe: int = 1
    blocked: dict[int, bool] = {}
    """For each token that began behind a wasteland, whether it still is."""
    opened_in: dict[int, int] = {}
    """The round in which such a token's wasteland went."""
    spent_stacks: dict[int, bool] = {}
    """By token, whether its stack is empty or gone."""
    lives: dict[str, int] = {}
    """The life cards left to each boss that has appeared."""
    escorted: bool = False
    condition_turned: bool = False
    phone_deals: bool = True
    """Twists and bosses come from the two piles below, and not from the real stacks."""
    twists: Pile = []
    bosses: Pile = []
    twist: str = ""
    """In force this round."""

    @property
    def is_under_way(self) -> bool:
        return self.round > 0 and not self.result

    @property
    def is_lost(self) -> bool:
        return self.breached or self.hearts <= 0

    @property
    def wastelands(self) -> list[int]:
        return [token for token, is_blocked in self.blocked.items() if is_blocked]


class ChronicleServices(Services):
    __slots__ = ()

    pack: Pack


class Chronicle(ChronicleServices, Notebook):
    battle: Battle = field(default_factory=Battle)
    campaign: CampaignLog | None = None

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def setup(self) -> Setup:
        return self.pack.setups[self.battle.chapter]

    @property
    def rules(self) -> Chapter:
        mode: Mode = self.scenario.scenario
        return mode.chapter(self.battle.chapter)
