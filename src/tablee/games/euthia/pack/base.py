"""The components of the base game. Effects and costs are texts of the `vocabulary`."""

from typing import TYPE_CHECKING, Annotated, Literal, get_args

from msgspec import Meta

from tablee.kit.content import Data

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Few = Annotated[int, Meta(ge=0, le=9)]
Some = Annotated[int, Meta(ge=1, le=9)]
Health = Annotated[int, Meta(ge=1, le=999)]
Level = Annotated[int, Meta(ge=1, le=3)]
LevelOrNone = Annotated[int, Meta(ge=0, le=3)]
Bands = tuple[Count, Count, Count, Count]
"""A value for each of the bands A to D (E-53)."""
ByPlayers = tuple[Count, Count, Count, Count]
Effects = str
Cost = str

Timing = Literal["", "turn", "heal", "first", "defend", "roll", "attack", "win"]
Slot = Literal["helmet", "cuirass", "greaves", "boots", "gauntlets", "amulet", "ring"]
HeroTile = Literal["weapon", "first_weapon", "ability"]
Carried = Literal["potion", "scroll", "knife", "resource", "trophy", "carcass", "artefact"]
Loose = Literal["gem", "essence"]
Colour = Literal["blue", "yellow", "red", "green"]
Group = Literal[
    "start",
    "fixed",
    "ordinary",
    "encounter",
    "tower",
    "lair",
    "colony",
    "ritual",
    "corruption",
    "dimension",
    "legend",
]
Mine = Literal["mountain", "lake", "cave"]
Post = Literal["merchants", "alchemists", "dragonslayers"]
Elemental = Literal["air", "earth", "fire", "water", "corrupted"]
Site = Literal[Mine, Post, Elemental, "treasure1", "treasure2", "treasure3", "portal", "ritual", "roost"]
ArcaneSite = Literal["crystal", "barrier", "entity", "arcane_void"]
Centre = Literal[
    "", Post, "chapel", "rotunda", "encounter", "tower", "lair", "legend", "arcane_portal", "brasath"
]

COLOURS: tuple[Colour, ...] = get_args(Colour)
"""Of the Towers of chapters I to IV."""
MINES: tuple[str, ...] = get_args(Mine)
POSTS: tuple[str, ...] = get_args(Post)
SITES: tuple[str, ...] = get_args(Site)


class InDeck(Data, frozen=True, kw_only=True):
    copies: Annotated[int, Meta(ge=1, le=50)] = 1

    if TYPE_CHECKING:

        @property
        def deck(self) -> str:
            """A field, unless it follows from the kind of card."""


class Printed(Data, frozen=True):
    """A hex as its tile shows it."""

    site: Literal["", Site, "colony", ArcaneSite] = ""
    monster: LevelOrNone = 0
    minion: bool = False
    """The monster is the minion of its level."""
    loot: Effects = ""
    """Left empty, a monster's follows from `Figures`."""
    toughness: Count = 0
    wounds: Count = 0
    """A Crystal or a Barrier yields to so much damage, and answers each strike with so many wounds."""


class Tile(Data, frozen=True, kw_only=True):
    group: Group
    chapter: Annotated[int, Meta(ge=0, le=5)] = 0
    hexes: tuple[Printed, Printed, Printed] = (Printed(), Printed(), Printed())
    """Top, left and right."""
    centre: Centre = ""
    encounter: str = ""
    tower: Literal["", Colour] = ""
    legend: str = ""
    solo: bool = True
    only_in: Literal["", "base", "expansion"] = ""
    """Which fixed set it belongs to, if not both."""

    @property
    def label(self) -> str:
        """Who or what stands at its centre."""
        return self.encounter or self.tower or self.legend


class Encounter(Data, frozen=True):
    """Its requests are the deck of its id."""

    shown: Some = 2


class Style(Data, frozen=True):
    damage: Bands = (0, 0, 0, 0)
    clovers: Bands = (0, 0, 0, 0)


class HeroSheet(Data, frozen=True):
    health: Positive
    style: str
    slots: Annotated[tuple[Slot, ...], Meta(max_length=7)]
    dwurt: bool = False


class Item(InDeck, frozen=True, kw_only=True):
    """Whatever a hero can own, and the bonus of a set."""

    kind: Literal[Slot, HeroTile, Carried, Loose, "relic", "set", "gaar"]
    deck: Literal["", Post, Mine] = ""
    price: Count = 0
    tier: Annotated[int, Meta(ge=0, le=5)] = 0
    hero: str = ""
    """The only one who may learn it."""
    set: str = ""
    socket: bool = False
    bands: Bands | None = None
    passive: Effects = ""
    timing: Timing = ""
    use: Effects = ""
    tags: tuple[str, ...] = ()
    """What costs may call it. `crossed` is the crossed-out dragon; `stacks` lets like gems add up."""
    gem: str = ""
    reputation: Count = 0
    """A resource sells for its price or its gem, and for its reputation either way."""


class Enemy(InDeck, frozen=True, kw_only=True):
    kind: Literal["monster", "elite", "minion", "manifestation", "dragon", "boss"]
    level: LevelOrNone = 0
    health: Health
    wounds: Bands
    chaos: Few
    gaar: Few = 0
    silver: Few
    goldcard: Few = 0
    burst: Count = 0
    reward: Effects = ""
    more_health: ByPlayers = (0, 0, 0, 0)
    fellowship_health: ByPlayers = (0, 0, 0, 0)
    """What is added to its health among rivals or in solo, and what is added in Fellowship."""

    @property
    def deck(self) -> str:
        return f"{self.kind}{self.level}" if self.kind in ("monster", "elite", "minion") else ""

    def health_for(self, players: int, *, fellowship: bool) -> int:
        return self.health + (self.fellowship_health if fellowship else self.more_health)[players - 1]


class MonsterTokens(Data, frozen=True):
    """What an enemy has besides its card (E-65). Its Gold cards go to the reserve."""

    health: Count = 0
    wounds: Count = 0
    chaos: Few = 0
    gaar: Few = 0
    goldcard: Few = 0


NO_TOKENS = MonsterTokens()


class Prize(InDeck, frozen=True, kw_only=True):
    """A card or token that is only its effects."""

    deck: Literal[
        "treasure1",
        "treasure2",
        "treasure3",
        "bounty1",
        "bounty2",
        "bounty3",
        "ritual1",
        "ritual2",
        "cemetery",
        "journey",
        "silver",
        "goldcard",
    ]
    effects: Effects


class Request(InDeck, frozen=True, kw_only=True):
    """An encounter card, a Purification card or a Tower quest."""

    deck: str = ""
    cost: Cost
    reward: Effects


class Quest(InDeck, frozen=True, kw_only=True):
    deck: Literal["quest1", "quest2"] = "quest1"
    measure: str
    """One of `MEASURES`."""
    least: Positive
    reward: Effects


DEEDS = (
    *("kills", "kills2", "kills3", "elites", "liberated", "blow"),
    *("mined", "confronted", "treasures", "treasures2", "treasures3", "revealed", "unlocked"),
)
HOLDINGS = (
    *("armour", "attire", "set_pieces", "set_owned", "abilities", "hero_slots", "max_health"),
    *("gems", "gem_kinds", "reputation", "goldcards", "gaar"),
)
MEASURES = (*DEEDS, *HOLDINGS)


class Section(Data, frozen=True):
    """A part of an elemental's card, from this value of the roll up."""

    least: Count
    effects: Effects


Sections = Annotated[tuple[Section, ...], Meta(min_length=1, max_length=9)]
