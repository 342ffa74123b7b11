"""The components of the cooperative mode."""

from typing import Literal

from tablee.games.euthia.pack.base import NO_TOKENS, Count, Few, InDeck, LevelOrNone, MonsterTokens
from tablee.kit.content import Data

Feat = Literal[
    "goal",
    "difficulty",
    "quests",
    "round",
    "kills2",
    "overlord_quests",
    "events_warded",
    "unscathed",
    "least_damage",
    "breaches",
    "slayers",
    "slayers_in_a_round",
]
"""What a team is measured by. `goal` and `unscathed` are 0 or 1; `difficulty` counts from Normal, at 0."""
ByLevel = tuple[Count, Count, Count]
"""For Silver, Gold and Diamond."""


class FellowshipCard(InDeck, frozen=True, kw_only=True):
    deck: Literal["fellowship1", "fellowship2", "fellowship3"] = "fellowship1"
    tokens: MonsterTokens = NO_TOKENS
    """For the first enemy of a combat."""
    monster: LevelOrNone = 0
    """The level of one that joins the row."""
    area: Count = 0
    transfers: Count


class Successes(Data, frozen=True):
    """A scenario's success levels (S-205)."""

    rule: str
    playable: bool = True
    needs: dict[Feat, ByLevel] = {}
    needs_by_players: dict[Feat, tuple[ByLevel, ByLevel, ByLevel]] = {}
    """For 2, 3 and 4 players."""
    quests_shown: Few = 0
    """So many more than there are players lie face up, of each kind, and no other is dealt (S-211)."""
