"""The schema of the cards and tables. The built-in ones are in `content/`; their words are in `locale/`."""

from functools import cache
from pathlib import Path

from tablee.games.homm3.pack.adventure import AdventureCard, Building, Gain, Offer, Reward, Row, When
from tablee.games.homm3.pack.components import (
    TIERS,
    Ability,
    Boxed,
    Cloak,
    Component,
    Effect,
    Fortification,
    Hero,
    HeroCard,
    Layout,
    MoraleCard,
    ObstacleToken,
    PowerStep,
    Resources,
    Side,
    Target,
    Tier,
    UnitCard,
)
from tablee.games.homm3.pack.tables import (
    ClassicLevel,
    Dice,
    Economy,
    Figures,
    Levels,
    Setup,
    SkirmishLength,
    Trade,
)
from tablee.kit.content import BasePack, load_pack

__all__ = [
    "TIERS",
    "Ability",
    "AdventureCard",
    "Building",
    "Cloak",
    "Component",
    "Effect",
    "Fortification",
    "Gain",
    "Hero",
    "HeroCard",
    "Offer",
    "Pack",
    "PowerStep",
    "Resources",
    "Reward",
    "Row",
    "Setup",
    "Side",
    "SkirmishLength",
    "Target",
    "Tier",
    "Trade",
    "UnitCard",
    "When",
    "builtin_pack",
]


class Pack(BasePack, frozen=True):
    factions: dict[str, Boxed]
    units: dict[str, UnitCard]
    heroes: dict[str, Hero]
    cards: dict[str, HeroCard]
    morale: dict[str, MoraleCard]
    obstacles: dict[str, ObstacleToken]
    layouts: dict[str, Layout]
    fortifications: dict[str, Fortification]
    adventures: dict[str, AdventureCard]
    buildings: dict[str, Building]
    dice: Dice
    levels: Levels
    skirmishes: dict[str, SkirmishLength]
    economy: Economy
    classic: dict[int, ClassicLevel]
    setups: dict[str, Setup]
    figures: Figures


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parents[1] / "content", Pack)
