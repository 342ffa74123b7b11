"""The schema of what a combat uses: units, heroes, their cards and the tokens."""

from typing import Literal, get_args

from tablee.kit.content import Data

Tier = Literal["bronze", "silver", "gold", "azure"]
TIERS: tuple[Tier, ...] = get_args(Tier)
Target = Literal[
    "", "any_unit", "own_unit", "own_melee_attacker", "own_attacked", "enemy_attacker", "attacked_enemy"
]


class Component(Data, frozen=True, kw_only=True):
    box: str
    source: Literal["published", "ours"]
    copies: int = 1


class Resources(Data, frozen=True):
    gold: int = 0
    materials: int = 0
    valuables: int = 0


class Ability(Data, frozen=True):
    """The figures of a unit's ability. Its id says what it does."""

    n: int = 0
    faces: tuple[int, ...] = ()
    unit: str = ""
    gold: int = 0
    valuables: int = 0


class Side(Data, frozen=True):
    type: Literal["ground", "flying", "ranged"]
    attack: int
    defense: int
    health: int
    initiative: int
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

    power: int
    amount: int = 0
    jumps: tuple[int, ...] = ()
    """A chain's damage to the next nearest units."""
    max_tier: Tier = "azure"


class Cloak(Data, frozen=True):
    unit: str
    on: tuple[str, ...]
    becomes: str
    side: Side


class Effect(Data, frozen=True):
    """One way to play a card. Numbers are gains; `special` names a one-off that reads the fields after it."""

    timing: Literal["instant", "activation", "ongoing", "map"]
    expert: bool = False
    discard_cost: int = 0
    attack: int = 0
    defense: int = 0
    power: int = 0
    initiative: int = 0
    health: int = 0
    heal: int = 0
    draw: int = 0
    then_discard: int = 0
    morale: int = 0
    gold: int = 0
    materials: int = 0
    valuables: int = 0
    movement: int = 0
    discount: int = 0
    remove_self: bool = False

    special: str = ""
    target: Target = ""
    steps: tuple[PowerStep, ...] = ()
    """An effect with steps is cast."""
    rounds: int = 0
    """How many combat rounds an ongoing effect lasts; 0 for the whole combat."""
    amount: int = 0
    search: int = 0
    max_power: int | None = None
    extra_spells: int = 0
    with_power_cards: bool = False
    free: bool = False
    dice: tuple[str, ...] = ()
    tiers: tuple[Tier, ...] = ()
    gold_off: int = 0
    cloak: Cloak | None = None


class HeroCard(Component, frozen=True):
    """Any card of a hero's deck."""

    kind: Literal["statistic", "ability", "artifact", "spell", "specialty"]
    options: tuple[Effect, ...]
    adventure: Literal["deck", "set_aside", "removed"] = "deck"
    rank: str = ""
    school: str = ""
    faction: str = ""
    """The only faction that can play it."""
    hero: str = ""
    level: int = 0
    doubled_for: tuple[str, ...] = ()


class Hero(Component, frozen=True):
    faction: str
    kind: Literal["might", "magic"]
    statistics: dict[str, int]
    ability: str
    specialties: tuple[str, ...]


class MoraleCard(Component, frozen=True):
    polarity: Literal["positive", "negative"]
    battlefield_symbol: bool


class ObstacleToken(Component, frozen=True):
    cells: tuple[tuple[int, int], ...]


class LaidToken(Data, frozen=True):
    token: str
    hexes: tuple[str, ...]


class Layout(Component, frozen=True):
    tokens: tuple[LaidToken, ...]


class Fortification(Component, frozen=True):
    """A wall or the gate (H-110)."""

    kind: Literal["wall", "gate"]
    hexes: tuple[str, ...]
    open_to_defenders: tuple[str, ...] = ()
