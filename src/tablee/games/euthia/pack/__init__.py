"""The schema of Euthia's content. The built-in pack is in `content/`, its words in `locale/`."""

from functools import cache
from pathlib import Path

from tablee.games.euthia.pack.base import (
    Enemy,
    Figures,
    HeroSheet,
    Item,
    Prize,
    Quest,
    Request,
    Section,
    Style,
    Tile,
)
from tablee.games.euthia.pack.faults import first_fault
from tablee.games.euthia.pack.fellowship import FellowshipCard, Successes
from tablee.games.euthia.pack.indexes import deck_lists, goods, tagged, tiles_of
from tablee.games.euthia.pack.paths import Clue, JourneyCard, Paths, Runestone
from tablee.games.euthia.pack.scenarios import (
    Abyss,
    Acid,
    Adraghor,
    ColonyCard,
    Compass,
    Evocation,
    Hydra,
    HydraMove,
    Muster,
    Placement,
    Risen,
    Setup,
    SiteToken,
    Trample,
)
from tablee.games.euthia.pack.void import Legend, MagicTower, Void
from tablee.kit.content import BasePack, load_pack

__all__ = ["Pack", "builtin_pack", "deck_lists", "goods", "tagged", "tiles_of"]


class Pack(BasePack, frozen=True):
    figures: Figures
    tiles: dict[str, Tile]
    heroes: dict[str, HeroSheet]
    styles: dict[str, Style]
    items: dict[str, Item]
    enemies: dict[str, Enemy]
    prizes: dict[str, Prize]
    requests: dict[str, Request]
    quests: dict[str, Quest]
    elementals: dict[str, tuple[Section, ...]]

    setups: dict[str, Setup]
    compass: dict[str, Compass]
    acid: dict[str, Acid]
    site_tokens: dict[str, SiteToken]
    tramples: dict[str, Trample]
    colonies: dict[int, ColonyCard]
    hydra: Hydra
    hydra_moves: dict[str, HydraMove]
    adraghor: Adraghor
    evocations: dict[str, Evocation]
    apparitions: dict[str, Muster]
    abysses: dict[str, Abyss]
    risen: dict[str, Risen]
    dimension: dict[str, tuple[Placement, ...]]

    fellowship: dict[str, FellowshipCard]
    successes: dict[str, Successes]
    paths: Paths
    journeys: dict[str, JourneyCard]
    runestones: dict[str, Runestone]
    clues: dict[str, Clue]
    void: Void
    legends: dict[str, Legend]
    magic_towers: dict[str, MagicTower]

    def __post_init__(self) -> None:
        if fault := first_fault(self):
            raise ValueError(fault)


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parents[1] / "content", Pack)
