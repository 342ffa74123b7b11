"""The components of the base game. Effects and costs are texts of the `vocabulary`."""

from typing import Annotated, Literal

from msgspec import Meta

from tablee.kit.content import Data

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Level = Annotated[int, Meta(ge=1, le=3)]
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


class InDeck(Data, frozen=True, kw_only=True):
    deck: str = ""
    copies: Positive = 1


class Printed(Data, frozen=True):
    """A hex as its tile shows it."""

    site: str = ""
    monster: Annotated[int, Meta(ge=0, le=3)] = 0
    minion: bool = False
    """The monster is the minion of its level."""
    loot: Effects = ""
    """Of the Dimension. A monster's follows from `Figures`."""
    toughness: Count = 0
    wounds: Count = 0
    """A Crystal or a Barrier yields to so much damage, and answers each strike with so many wounds."""


class Tile(Data, frozen=True, kw_only=True):
    group: Group
    chapter: Annotated[int, Meta(ge=0, le=5)] = 0
    hexes: tuple[Printed, Printed, Printed] = (Printed(), Printed(), Printed())
    """Top, left and right."""
    centre: str = ""
    label: str = ""
    """A Tower's colour, a Legend, or the deck of an encounter."""
    solo: bool = True
    only_in: Literal["", "base", "expansion"] = ""
    """Which fixed set it belongs to, if not both."""


class Style(Data, frozen=True):
    damage: Bands = (0, 0, 0, 0)
    clovers: Bands = (0, 0, 0, 0)


class HeroSheet(Data, frozen=True):
    health: Positive
    style: str
    slots: tuple[Slot, ...]
    dwurt: bool = False


class Item(InDeck, frozen=True, kw_only=True):
    """Whatever a hero can own, and the bonus of a set."""

    kind: Slot | HeroTile | Carried | Loose | Literal["relic", "set", "gaar"]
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
    level: Annotated[int, Meta(ge=0, le=3)] = 0
    health: Positive
    more_health: ByPlayers = (0, 0, 0, 0)
    fellowship_health: ByPlayers = (0, 0, 0, 0)
    """What is added to its health among rivals or in solo, and what is added in Fellowship."""
    wounds: Bands
    chaos: Count
    gaar: Count = 0
    silver: Count
    goldcard: Count = 0
    burst: Count = 0
    reward: Effects = ""

    def health_for(self, players: int, *, fellowship: bool) -> int:
        return self.health + (self.fellowship_health if fellowship else self.more_health)[players - 1]


class MonsterTokens(Data, frozen=True):
    """What an enemy has besides its card (E-65). Its Gold cards go to the reserve."""

    health: Count = 0
    wounds: Count = 0
    chaos: Count = 0
    gaar: Count = 0
    goldcard: Count = 0


NO_TOKENS = MonsterTokens()


class Prize(InDeck, frozen=True, kw_only=True):
    """A card or token that is only its effects: a treasure, a bounty, a cemetery, a Silver card."""

    effects: Effects


class Request(InDeck, frozen=True, kw_only=True):
    """An encounter card, a Purification card or a Tower quest."""

    cost: Cost
    reward: Effects


class Quest(InDeck, frozen=True, kw_only=True):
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


class Figures(Data, frozen=True):
    movement: dict[str, Positive]
    """The points that each action token buys."""
    starting_goods: Effects
    tier_reputation: tuple[Count, Count, Count, Count, Count]
    reward_range: tuple[Count, Count]
    """The most reputation at which levels 1 and 2 still pay."""
    site_loot: tuple[Effects, Effects, Effects]
    stock: dict[str, tuple[str, ...]]
    hero_slot_price: Count
    equipment_slot_price: Count
