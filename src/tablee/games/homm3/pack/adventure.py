"""The schema of the Adventure cards and the towns, and the one vocabulary in which both give things."""

from typing import Annotated, Literal

from msgspec import Meta

from tablee.games.homm3.pack.components import Amount, Boxed, Component, Count, Resources, Some, Tier
from tablee.kit.content import Data

Few = Annotated[int, Meta(ge=0, le=4)]


class Gain(Resources, frozen=True):
    """Resources, or one other thing. `rules.rewards.ReceiveGain` says what each does."""

    experience: Count = 0
    positive_morale: Few = 0
    negative_morale: Few = 0
    movement: Count = 0
    cubes: Count = 0
    raise_income: Count = 0
    statistic: Count = 0
    """Cards of the player's choice."""
    remove_card: Count = 0
    trade: bool = False

    resource_dice: Few = 0
    treasure_dice: Few = 0
    keep: Some = 1
    """How many of those dice count."""

    search: Literal["", "ability", "artifact", "spell"] = ""
    n: Some = 2
    may_discard: bool = False
    scroll: bool = False
    """The spell found waits beside the hero."""

    sell_artifact: Amount = 0
    """For so much gold."""
    fetch: str = ""
    """A card of a shared deck."""
    free_reinforce: tuple[Tier, ...] = ()
    half_reinforce: tuple[Tier, ...] = ()
    hire_neutral: bool = False

    # These need a hand, so they belong to a combat.
    enemy_discards: Count = 0
    redraw: Count = 0
    search_deck: Count = 0
    """After a discard, and with the discards shuffled in."""
    search_discards: Count = 0


class Offer(Data, frozen=True):
    gains: Annotated[tuple[Gain, ...], Meta(min_length=1, max_length=6)]
    pay: Resources | None = None


class Reward(Data, frozen=True):
    """The gains in order, then one of the offers. If all of those cost something, none need be taken."""

    gains: Annotated[tuple[Gain, ...], Meta(max_length=6)] = ()
    one_of: Annotated[tuple[Offer, ...], Meta(max_length=6)] = ()


class Row(Reward, frozen=True, kw_only=True):
    least: Annotated[int, Meta(ge=-1, le=99)]
    """The total, die, level or count from which this row holds."""


class AdventureCard(Component, frozen=True):
    type: Literal["combat", "event"]
    reward: Reward | None = None
    """An event's effect, or a combat's basic reward."""
    levels: Annotated[tuple[Row, ...], Meta(max_length=9)] = ()
    """A combat's battle rewards."""
    by: Literal["", "die", "level", "count"] = ""
    rows: Annotated[tuple[Row, ...], Meta(max_length=9)] = ()
    """An event's effect by an attack die, the hero's level, or the copies played with this one."""
    replays: Count = 0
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


class Building(Boxed, frozen=True):
    faction: str
    kind: Literal["city_hall", "citadel", "mage_guild", "dwelling", "special"]
    cost: Resources
    requires: str = ""
    tier: Tier | None = None
    """A dwelling's."""
    spell_price: Amount = 0
    effects: dict[When, Reward] = {}
    most_cubes: Count = 0
    cube_buys: tuple[Literal["attack", "defense", "power"], ...] = ()
