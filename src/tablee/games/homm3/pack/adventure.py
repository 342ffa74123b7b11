"""The schema of the Adventure cards and the towns, and the one vocabulary in which both give things."""

from typing import Literal

from tablee.games.homm3.pack.components import Component, Resources, Tier
from tablee.kit.content import Data


class Gain(Resources, frozen=True):
    """Resources, or one other thing. `rules/adventure/gains.py` says what each does."""

    experience: int = 0
    positive_morale: int = 0
    negative_morale: int = 0
    movement: int = 0
    cubes: int = 0
    raise_income: int = 0
    statistic: int = 0
    """Cards of the player's choice."""
    remove_card: int = 0
    trade: bool = False

    resource_dice: int = 0
    treasure_dice: int = 0
    keep: int = 1
    """How many of those dice count."""

    search: Literal["", "ability", "artifact", "spell"] = ""
    n: int = 2
    may_discard: bool = False
    scroll: bool = False
    """The spell found waits beside the hero."""

    sell_artifact: int = 0
    """For so much gold."""
    fetch: str = ""
    """A card of a shared deck."""
    free_reinforce: tuple[Tier, ...] = ()
    half_reinforce: tuple[Tier, ...] = ()
    hire_neutral: bool = False

    # These need a hand, so they belong to a combat.
    enemy_discards: int = 0
    redraw: int = 0
    search_deck: int = 0
    """After a discard, and with the discards shuffled in."""
    search_discards: int = 0


class Offer(Data, frozen=True):
    gains: tuple[Gain, ...]
    pay: Resources | None = None


class Reward(Data, frozen=True):
    """The gains in order, then one of the offers. If all of those cost something, none need be taken."""

    gains: tuple[Gain, ...] = ()
    one_of: tuple[Offer, ...] = ()


class Row(Reward, frozen=True, kw_only=True):
    least: int
    """The total, die, level or count from which this row holds."""


class AdventureCard(Component, frozen=True):
    type: Literal["combat", "event"]
    reward: Reward | None = None
    """An event's effect, or a combat's basic reward."""
    levels: tuple[Row, ...] = ()
    """A combat's battle rewards."""
    by: Literal["", "die", "level", "count"] = ""
    rows: tuple[Row, ...] = ()
    """An event's effect by an attack die, the hero's level, or the copies played with this one."""
    replays: int = 0
    """It is swapped for one of so many top discards, which is resolved."""
    can_save: bool = True


When = Literal[
    "built",
    "resource_round",
    "astrologer_round",
    "turn_start",
    "own_turn",  # once a turn, if the player wishes
    "final_battle",  # once, before an Adventure's first activation
    "hero_battle",  # the same in a classic combat between players
    "after_siege",  # of this town
]


class Building(Component, frozen=True):
    faction: str
    kind: Literal["city_hall", "citadel", "mage_guild", "dwelling", "special"]
    cost: Resources
    requires: str = ""
    tier: Tier | None = None
    """A dwelling's."""
    spell_price: int = 0
    effects: dict[When, Reward] = {}
    most_cubes: int = 0
    cube_buys: tuple[Literal["attack", "defense", "power"], ...] = ()
