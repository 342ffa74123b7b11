"""The components of Dreadful Paths."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from tablee.games.euthia.pack.base import (
    NO_TOKENS,
    Cost,
    Count,
    Effects,
    InDeck,
    MonsterTokens,
    Positive,
    Site,
)
from tablee.kit.content import Data

Span = Literal["turn", "card", "game"]
"""Deeds count within one turn, since their card was revealed, or since the game began."""
Adventure = Literal["gate", "highlands", "marshes", "monastery"]
Landmark = Literal["stone_head", "ghost"]
HAUNTS: dict[str, str] = {"stone_head": "treasure1", "ghost": "lake"}
"""The site of each landmark."""
Medal = Literal["diamond", "gold", "silver"]

PATHS = "paths"
"""The page that the adventures share."""
ADVENTURES: tuple[str, ...] = get_args(Adventure)
JOURNEY_LEVELS = (1, 2, 3, 4, 5)
CLUE_BONUS = 2
"""For each clue token on the map."""


class Task(Data, frozen=True, kw_only=True):
    """A part of a Journey card's quest.

    deliver     `cost`, at one of `sites`
    achieve     `least` of `measure`
    collect     `least` gold, at one of `sites`
    trial       `least` level 2 monsters in one Combat action, each with the health of `tokens`
    runestones  `least` of them
    mini_boss   `enemy` with `tokens`, placed once the hero has `least` of `measure`, if it names one
    clues       `least` searches at `sites` that reach `target`
    boss        `enemy`
    """

    kind: Literal["deliver", "achieve", "collect", "trial", "runestones", "mini_boss", "clues", "boss"]
    cost: Cost = ""
    sites: tuple[Literal[Site, "chapel", Landmark], ...] = ()
    measure: str = ""
    """One of `MEASURES`, or a deed in detail. Several between slashes are added up."""
    least: Positive = 1
    span: Span = "card"
    enemy: str = ""
    tokens: MonsterTokens = NO_TOKENS
    target: Count = 0


class Reward(Data, frozen=True):
    """`n` Journey reward tiles to choose from, or goods of an offer up to a price of `n` (S-180)."""

    kind: Literal["tiles", "training", "merchants", "alchemists", "armour"]
    n: Count = 0


class JourneyCard(Data, frozen=True, kw_only=True):
    adventure: Adventure
    level: Annotated[int, Meta(ge=1, le=5)]
    tasks: Annotated[tuple[Task, ...], Meta(min_length=1, max_length=4)]
    reward: Reward | None = None
    pickup: Landmark | None = None
    deadline: Count = 0
    """In rounds, after the one in which it is revealed."""


class Runestone(InDeck, frozen=True, kw_only=True):
    deck: ClassVar[str] = "runestone"
    cost: Cost


class Clue(InDeck, frozen=True, kw_only=True):
    deck: ClassVar[str] = "clue"
    number: Positive
    effects: Effects
    """The bad one, then the good one."""


class Paths(Data, frozen=True):
    medals: dict[Medal, Positive]
    """The last round for each."""
    boss_clues: tuple[Count, Count, Count, Count, Count, Count]
    """For each face of the die, the number that the telling clue is nearest to."""
