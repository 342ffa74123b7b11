"""Whom a neutral unit goes for (H-98), as pure functions."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tablee.games.homm3.pack import TIERS, Tier
from tablee.games.homm3.state import UnitId

Reason = Literal["only", "ranged", "tier", "nearest", "tie"]
"""What singles the target out."""


class Candidate(NamedTuple):
    unit: UnitId
    tier: Tier
    is_ranged: bool
    distance: int


def tier_order(own: Tier) -> tuple[Tier, ...]:
    """Its own, the lower ones going down, then the higher ones going up."""
    place = TIERS.index(own)
    return (*TIERS[place::-1], *TIERS[place + 1 :])


def best_targets(tier: Tier, shoots: bool, candidates: Sequence[Candidate]) -> tuple[list[UnitId], Reason]:
    """The player chooses if several are left."""
    order = tier_order(tier)
    ranks = {
        each.unit: (shoots and not each.is_ranged, order.index(each.tier), each.distance)
        for each in candidates
    }
    left = list(ranks)
    reasons: tuple[Reason, ...] = ("only", "ranged", "tier", "nearest")
    for depth, reason in enumerate(reasons):
        best = min(ranks[unit][:depth] for unit in left)
        left = [unit for unit in left if ranks[unit][:depth] == best]
        if len(left) == 1:
            return left, reason
    return left, "tie"
