"""The components of Rise of the Void."""

from typing import Annotated, Literal

from msgspec import Meta

from tablee.games.euthia.pack.base import Cost, Count, Effects, Level, Positive, Site
from tablee.kit.content import Data

CHAPTERS = tuple(f"void{n}" for n in range(1, 6))
RITES = 3
LEGEND_CHAPTER = 4

ByTeam = tuple[Positive, Positive, Positive]
"""For 2, 3 and 4 players."""
Row = Annotated[tuple[str, ...], Meta(min_length=1, max_length=4)]


class Legend(Data, frozen=True, kw_only=True):
    """Its requirement: pay `cost`, defeat a monster of level `n`, or strike for `n` or suffer `wounds`."""

    trial: Literal["pay", "combat", "strike"]
    cost: Cost = ""
    n: Count = 0
    wounds: Count = 0
    artefact: str
    reward: Effects


class MagicTower(Data, frozen=True, kw_only=True):
    """With its Supreme Boss."""

    minions: tuple[Level, Level, Level]
    """Top, left and right."""
    figure: Literal["supreme_golem", "supreme_hydra", "supreme_demon", "supreme_behemoth"]
    site: Literal[Site, "lair"]
    red: Row
    green: Row
    """The boss's enemies at full strength, and weakened."""
    escort: Annotated[tuple[Level, ...], Meta(max_length=3)] = ()
    """Minions that fight beside it."""
    reward: Effects


class Void(Data, frozen=True):
    hexes: ByTeam
    gems: ByTeam
    essences: ByTeam
    """Of each ritual."""
    legends: ByTeam
    guardians: ByTeam
    priest: tuple[Cost, Cost, Cost]
