"""The components of the booklet's scenarios."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tablee.games.euthia.pack.base import (
    ByPlayers,
    Cost,
    Count,
    Effects,
    Few,
    Health,
    InDeck,
    Level,
    Positive,
    Site,
    Some,
)
from tablee.kit.content import Data

ByChapter = tuple[Count, Count, Count, Count, Count]
TileCounts = tuple[ByChapter, ByChapter, ByChapter, ByChapter]
"""For each player count."""
Direction = Annotated[int, Meta(ge=0, le=5)]
Difficulty = Literal["normal", "hard", "heroic", "legendary"]
Special = Literal["tower", "lair", "colony", "ritual"]
Healths = tuple[Health, Health, Health, Health]
Players = Annotated[int, Meta(ge=1, le=4)]
Waves = Annotated[tuple[Positive, ...], Meta(max_length=3)]
Sites = Annotated[tuple[Site, ...], Meta(min_length=1)]
Spawn = Literal["minion1", "minion2", "minion3", "cemetery"]
Muster = tuple[Spawn, Spawn, Spawn]
"""What goes on the top, left and right hexes."""
Aim = Literal["farthest_untrampled", "nearest_untrampled", "farthest_half_life", "nearest_half_life"]

STAMPEDE, FOG, HEAD_HUNTER, SOUL_REAPER, FACES, UNDERWORLD, ARCANE_DIMENSION = map(str, range(1, 8))
PAGES = (STAMPEDE, FOG, HEAD_HUNTER, SOUL_REAPER, FACES, UNDERWORLD, ARCANE_DIMENSION)
TOWERS_TO_FELL = 3
BRASATHS_CHAPTER = 4
NO_TILES: ByChapter = (0, 0, 0, 0, 0)


class Setup(Data, frozen=True, kw_only=True):
    minutes: Annotated[int, Meta(ge=0, le=999)] = 0
    """For each player, where the booklet can be read."""
    rounds: dict[Difficulty, tuple[Positive, Positive]]
    """In solo, and otherwise. The lowest difficulty comes first."""
    start: str = "chapel"
    goods: Effects = ""
    relic: str = ""
    elites: Annotated[tuple[Level, ...], Meta(max_length=3)] = ()
    fixed_set: Literal["base", "expansion"] = "base"
    fixed: ByChapter = (3, 3, 3, 3, 3)
    ordinary: TileCounts
    encounters: tuple[str, ...] = ()
    random_encounters: TileCounts = (NO_TILES, NO_TILES, NO_TILES, NO_TILES)
    special: dict[Special, ByChapter] = {}
    mixed: bool = False
    """All chapters are shuffled together."""
    corruption: bool = False
    purification: bool = False
    bonus: Count = 0
    """Reputation for every hero, on success."""
    waves: dict[Difficulty, tuple[Waves, Waves]] = {}
    fellowship_cards: tuple[Count, Count, Count] = (7, 7, 7)
    """Of each level."""
    fellowship_quests: Literal["quest1", "quest2"] = "quest1"
    """The deck of the first personal quests."""

    def last_round(self, difficulty: Difficulty, players: int) -> int:
        return self.rounds[difficulty][players > 1]

    def wave_rounds(self, difficulty: Difficulty, players: int) -> tuple[int, ...]:
        return self.waves[difficulty][players > 1]


class Compass(InDeck, frozen=True, kw_only=True):
    deck: ClassVar[str] = "compass"
    first: Literal["north", "east", "south", "west"]
    clockwise: bool


class Acid(InDeck, frozen=True, kw_only=True):
    deck: ClassVar[str] = "acid"
    wounds: Count
    exhausts: bool = False


class SiteToken(InDeck, frozen=True, kw_only=True):
    deck: ClassVar[str] = "site"
    site: Site


class Trample(InDeck, frozen=True, kw_only=True):
    deck: ClassVar[str] = "trample"
    aims: tuple[Aim, Aim]
    first: Direction
    solo_tokens: Annotated[int, Meta(ge=0, le=2)]


class ColonyCard(Data, frozen=True):
    carcass: Effects
    trophies: dict[Level, Effects]


class HydraCard(Data, frozen=True):
    threshold: Healths
    """The last card's is the Hydra's health."""
    move: Some
    area: Count
    counter: Count
    discard: Literal["silver", "goldcard"]
    otherwise: Count


class HydraMove(InDeck, frozen=True, kw_only=True):
    deck: ClassVar[str] = "hydra_move"
    move: Few
    area: Count
    food: Few
    first: Direction


class Space(Data, frozen=True):
    """Of the Ferocity track, which runs from Acid down to Red."""

    label: str
    level: Level


class Hydra(Data, frozen=True):
    cards: Annotated[tuple[HydraCard, ...], Meta(min_length=1, max_length=20)]
    ferocity: Annotated[tuple[Space, ...], Meta(min_length=3, max_length=30)]
    food_start: Positive
    weakening: dict[Positive, Effects]


class Payoff(Data, frozen=True):
    """What a strike earns and costs, from this much damage up."""

    least: Count
    reward: Effects = ""
    wounds: Count = 0
    essence: bool = False
    tokens: Count = 0
    section: Literal["", "top", "any"] = ""


Payoffs = Annotated[tuple[Payoff, ...], Meta(min_length=1, max_length=9)]


class TowerCard(Data, frozen=True):
    health: Healths
    kill: Effects


class Evocation(InDeck, frozen=True, kw_only=True):
    deck: Literal["evocation1", "evocation2"] = "evocation1"
    players: Players = 1
    muster: Muster
    corrupts: Literal["posts", "elementals"]


class Adraghor(Data, frozen=True):
    essences: ByPlayers
    health: Healths
    ranks: Annotated[tuple[tuple[Count, Count], ...], Meta(min_length=1, max_length=4)]
    """Reputation and gold."""
    payoffs: Payoffs
    towers: dict[str, TowerCard]
    tower_payoffs: Payoffs
    banishing: dict[Level, tuple[Effects, Effects, Effects, Effects]]


class Abyss(Data, frozen=True):
    colour: Literal["blue", "yellow", "red"]
    cost: Cost


class Risen(Data, frozen=True):
    appears_on: Sites
    moves_to: Sites
    tokens: Some
    """For each player."""
    payoffs: Payoffs
    spoils: Effects
    top_tokens: Positive
    top_spoils: Effects

    def tokens_to_fell(self, players: int) -> int:
        return self.tokens * players


class Placement(Data, frozen=True):
    """Where a tile of the Dimension lies, from this many players up."""

    anchor: str
    players: Players = 1
    tile: str = ""
    """If it is not drawn at random."""


class Dimension(Data, frozen=True):
    places: Annotated[tuple[Placement, ...], Meta(min_length=1, max_length=20)]
    """From Brasath's tile outwards."""
