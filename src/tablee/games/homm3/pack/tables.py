"""The schema of the dice and the printed tables."""

from typing import Annotated, Literal

from msgspec import Meta

from tablee.games.homm3.pack.adventure import Gain
from tablee.games.homm3.pack.components import (
    TOP_LEVEL,
    Amount,
    Count,
    DieFace,
    Figure,
    HeroKind,
    Level,
    Resources,
    Tier,
)
from tablee.kit.content import Data

_FACES = Meta(min_length=2, max_length=12)
_BY_LEVEL = Meta(min_length=TOP_LEVEL, max_length=TOP_LEVEL)
Strength = Literal["few", "pack"]


class Dice(Data, frozen=True):
    attack: Annotated[tuple[DieFace, ...], _FACES]
    resource: Annotated[tuple[Gain, ...], _FACES]
    treasure: Annotated[tuple[Gain, ...], _FACES]


class Levels(Data, frozen=True):
    """By level, from 1."""

    experience: Annotated[tuple[Amount, ...], _BY_LEVEL]
    hand_limit: Annotated[tuple[Annotated[int, Meta(ge=1, le=12)], ...], _BY_LEVEL]
    expert_uses: Annotated[tuple[Count, ...], _BY_LEVEL]
    gain: Annotated[tuple[Literal["specialty", "ability"], ...], _BY_LEVEL]

    @property
    def top(self) -> int:
        return len(self.experience)


class Draw(Data, frozen=True):
    draw: Count
    keep: Count


class SkirmishLength(Data, frozen=True):
    level: Level
    specialties: tuple[Level, ...]
    abilities: Draw
    artifacts: Draw
    spells: dict[HeroKind, Count]
    """By kind of hero."""
    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1)]
    side: Strength


class Trade(Data, frozen=True):
    pay: Resources
    get: Resources


class Economy(Data, frozen=True):
    """An Adventure's figures."""

    rounds: dict[str, Annotated[int, Meta(ge=2, le=30)]]
    """By length."""
    start: Resources
    income: dict[str, Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=20)]]
    """Each resource's track."""
    astrologer_bonus: Resources
    trades: Annotated[tuple[Trade, ...], Meta(max_length=20)]


class ClassicLevel(Data, frozen=True):
    neutrals: dict[str, Annotated[tuple[Tier, ...], Meta(min_length=1, max_length=7)]]
    """The cards drawn, by difficulty."""
    preset: dict[Tier, Strength]
    """The side on which a ready-made army of this level has its faction's units of each tier."""
    garrison_lacks: tuple[Figure, ...]
    """Which of those, counted from the weakest, it does without behind a town's walls."""


class Setup(Data, frozen=True, kw_only=True):
    """A way to play."""

    layout: str = ""
    """The ready-made obstacles. With none, the field is bare."""
    last_round: Annotated[int, Meta(ge=1, le=99)]
    """Of the combat."""
    extra_cards: Annotated[tuple[str, ...], Meta(max_length=12)] = ()
    """In each hero's deck, in a Skirmish or an Adventure."""
    extra_stock: Resources = Resources()
    """As an Adventure begins."""


class Figures(Data, frozen=True):
    """The numbers of our own rulings."""

    cover: Count
    most_cards: Annotated[int, Meta(ge=1, le=99)]
    """For each player in one activation. Only a loop of cards that draw each other comes near it."""
