"""The schema of Euthia's content. The built-in pack is in `content/`, its words in `locale/`."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tablee.games.euthia.pack.base import (
    Encounter,
    Enemy,
    HeroSheet,
    Item,
    Prize,
    Quest,
    Request,
    Sections,
    Style,
    Tile,
)
from tablee.games.euthia.pack.fellowship import FellowshipCard, Successes
from tablee.games.euthia.pack.figures import Figures, Talents
from tablee.games.euthia.pack.indexes import deck_lists, goods, tagged, tiles_of
from tablee.games.euthia.pack.paths import Clue, JourneyCard, Paths, Runestone
from tablee.games.euthia.pack.scenarios import (
    Abyss,
    Acid,
    Adraghor,
    ColonyCard,
    Compass,
    Dimension,
    Evocation,
    Hydra,
    HydraMove,
    Muster,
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
    talents: Talents
    tiles: dict[str, Tile]
    heroes: dict[str, HeroSheet]
    styles: dict[str, Style]
    items: dict[str, Item]
    enemies: dict[str, Enemy]
    prizes: dict[str, Prize]
    encounters: dict[str, Encounter]
    requests: dict[str, Request]
    quests: dict[str, Quest]
    elementals: dict[str, Sections]

    setups: dict[str, Setup]
    compass: dict[str, Compass]
    acid: dict[str, Acid]
    site_tokens: dict[str, SiteToken]
    tramples: dict[str, Trample]
    colonies: dict[Annotated[int, Meta(ge=1, le=4)], ColonyCard]
    hydra: Hydra
    hydra_moves: dict[str, HydraMove]
    adraghor: Adraghor
    evocations: dict[str, Evocation]
    apparitions: dict[str, Muster]
    abysses: dict[str, Abyss]
    risen: dict[str, Risen]
    dimension: Dimension

    fellowship: dict[str, FellowshipCard]
    successes: dict[str, Successes]
    paths: Paths
    journeys: dict[str, JourneyCard]
    runestones: dict[str, Runestone]
    clues: dict[str, Clue]
    void: Void
    legends: dict[str, Legend]
    magic_towers: dict[str, MagicTower]


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parents[1] / "content", Pack)
