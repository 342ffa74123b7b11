"""The schema of the dice and the printed tables."""

from typing import Literal

from tablee.games.homm3.pack.adventure import Gain
from tablee.games.homm3.pack.components import Resources, Tier
from tablee.kit.content import Data


class Dice(Data, frozen=True):
    attack: tuple[int, ...]
    resource: tuple[Gain, ...]
    treasure: tuple[Gain, ...]


class Levels(Data, frozen=True):
    """By level, from 1."""

    experience: tuple[int, ...]
    hand_limit: tuple[int, ...]
    expert_uses: tuple[int, ...]
    gain: tuple[Literal["specialty", "ability"], ...]

    @property
    def top(self) -> int:
        return len(self.experience)


class Draw(Data, frozen=True):
    draw: int
    keep: int


class SkirmishLength(Data, frozen=True):
    level: int
    specialties: tuple[int, ...]
    abilities: Draw
    artifacts: Draw
    spells: dict[str, int]
    """By kind of hero."""
    tiers: tuple[Tier, ...]
    side: str


class Trade(Data, frozen=True):
    pay: Resources
    get: Resources


class Economy(Data, frozen=True):
    """An Adventure's figures."""

    rounds: dict[str, int]
    """By length."""
    start: Resources
    income: dict[str, tuple[int, ...]]
    """Each resource's track."""
    astrologer_bonus: Resources
    trades: tuple[Trade, ...]


class ClassicLevel(Data, frozen=True):
    neutrals: dict[str, tuple[Tier, ...]]
    """The cards drawn, by difficulty."""
    preset: dict[Tier, str]
    """The side on which a ready-made army of this level has its faction's units of each tier."""
    garrison_lacks: tuple[int, ...]
    """Which of those, counted from the weakest, it does without behind a town's walls."""
