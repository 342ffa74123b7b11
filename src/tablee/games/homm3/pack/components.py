"""The schema of what a combat uses: units, heroes, their cards and the tokens."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tablee.kit.content import Data

Tier = Literal["bronze", "silver", "gold", "azure"]
TIERS: tuple[Tier, ...] = get_args(Tier)
Target = Literal[
    "", "any_unit", "own_unit", "own_melee_attacker", "own_attacked", "enemy_attacker", "attacked_enemy"
]
SideName = Literal["few", "pack", "neutral", "horde", "legion"]
HeroKind = Literal["might", "magic"]
TOP_LEVEL = 7

Count = Annotated[int, Meta(ge=0, le=9)]
Some = Annotated[int, Meta(ge=1, le=9)]
Figure = Annotated[int, Meta(ge=0, le=30)]
Change = Annotated[int, Meta(ge=-20, le=20)]
Amount = Annotated[int, Meta(ge=0, le=999)]
Level = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
DieFace = Annotated[int, Meta(ge=-1, le=1)]
Axis = Annotated[int, Meta(ge=-4, le=4)]
Hexes = Annotated[tuple[str, ...], Meta(min_length=1, max_length=7)]


class Boxed(Data, frozen=True, kw_only=True):
    box: Annotated[str, Meta(max_length=60)] = ""


class Component(Boxed, frozen=True, kw_only=True):
    copies: Annotated[int, Meta(ge=1, le=99)] = 1


class Resources(Data, frozen=True):
    gold: Amount = 0
    materials: Amount = 0
    valuables: Amount = 0


class Ability(Data, frozen=True):
    """The figures of a unit's ability. Its id says what it does."""

    n: Count = 0
    faces: tuple[DieFace, ...] = ()
    unit: str = ""
    gold: Amount = 0
    valuables: Amount = 0


class Side(Data, frozen=True):
    type: Literal["ground", "flying", "ranged"]
    attack: Figure
    defense: Figure
    health: Annotated[int, Meta(ge=1, le=30)]
    initiative: Figure
    abilities: dict[str, Ability] = {}


class UnitCard(Component, frozen=True):
    faction: str
    tier: Tier
    sides: dict[str, Side]
    """`few` and `pack`, or `neutral` alone."""
    recruit: Resources
    reinforce: Resources | None = None


class PowerStep(Data, frozen=True):
    """What a cast does once its power reaches this threshold (H-12)."""

    power: Figure
    amount: Change = 0
    jumps: Annotated[tuple[Figure, ...], Meta(max_length=4)] = ()
    """A chain's damage to the next nearest units."""
    max_tier: Tier = "azure"


class Cloak(Data, frozen=True):
    unit: str
    on: Annotated[tuple[SideName, ...], Meta(min_length=1)]
    becomes: Literal["horde", "legion"]
    side: Side


class Effect(Data, frozen=True):
    """One way to play a card. Numbers are gains; `special` names a one-off that reads the fields after it."""

    timing: Literal["instant", "activation", "ongoing", "map"]
    expert: bool = False
    discard_cost: Count = 0
    attack: Count = 0
    defense: Count = 0
    power: Count = 0
    initiative: Count = 0
    health: Count = 0
    heal: Count = 0
    draw: Count = 0
    then_discard: Count = 0
    morale: Count = 0
    gold: Amount = 0
    materials: Amount = 0
    valuables: Amount = 0
    movement: Count = 0
    discount: Count = 0
    remove_self: bool = False

    special: str = ""
    target: Target = ""
    steps: Annotated[tuple[PowerStep, ...], Meta(max_length=6)] = ()
    """An effect with steps is cast."""
    rounds: Count = 0
    """How many combat rounds an ongoing effect lasts; 0 for the whole combat."""
    amount: Count = 0
    search: Count = 0
    max_power: Count | None = None
    extra_spells: Count = 0
    with_power_cards: bool = False
    free: bool = False
    dice: tuple[Literal["attack", "resource", "treasure"], ...] = ()
    tiers: tuple[Tier, ...] = ()
    gold_off: Amount = 0
    cloak: Cloak | None = None


class HeroCard(Component, frozen=True):
    """Any card of a hero's deck."""

    kind: Literal["statistic", "ability", "artifact", "spell", "specialty"]
    options: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=4)]
    adventure: Literal["deck", "set_aside", "removed"] = "deck"
    rank: Literal["", "minor", "major", "relic", "basic", "expert"] = ""
    school: Literal["", "air", "earth", "fire", "water", "any"] = ""
    faction: str = ""
    """The only faction that can play it."""
    hero: str = ""
    level: Annotated[int, Meta(ge=0, le=TOP_LEVEL)] = 0
    doubled_for: tuple[str, ...] = ()


class Hero(Boxed, frozen=True):
    faction: str
    kind: HeroKind
    statistics: dict[str, Count]
    ability: str
    specialties: Annotated[tuple[str, ...], Meta(min_length=1, max_length=TOP_LEVEL)]


class MoraleCard(Component, frozen=True):
    polarity: Literal["positive", "negative"]
    battlefield_symbol: bool


class ObstacleToken(Component, frozen=True):
    cells: Annotated[tuple[tuple[Axis, Axis], ...], Meta(min_length=1, max_length=7)]


class LaidToken(Data, frozen=True):
    token: str
    hexes: Hexes


class Layout(Boxed, frozen=True):
    tokens: Annotated[tuple[LaidToken, ...], Meta(max_length=30)]


class Fortification(Boxed, frozen=True):
    """A wall or the gate (H-110)."""

    kind: Literal["wall", "gate"]
    hexes: Hexes
    open_to_defenders: tuple[str, ...] = ()
