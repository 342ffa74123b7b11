"""The Ferocity track, as pure functions (S-72 to S-76). Place 0 is Acid, and the last is Red."""

from collections.abc import Sequence
from typing import NamedTuple

from tablee.games.euthia.pack.scenarios import Space


class Weakening(NamedTuple):
    food: int
    damage: int
    limits: int
    """How many were crossed."""


def strike(track: Sequence[Space], food: int, damage: int) -> Weakening:
    red = len(track) - 1
    stop = min(red, food + damage)
    limits = track[stop].level - track[food].level
    return Weakening(stop, limits + (food < stop == red) + food + damage - stop, limits)


def feed(food: int, meal: int, start: int) -> tuple[int, bool]:
    """Where Food stops, and whether it reached Acid."""
    return (start, True) if meal >= food else (food - meal, False)


def outgrows(threshold: int, damage: int) -> bool:
    """Whether the card with this threshold gives way to the next."""
    return threshold <= damage


def card_for(thresholds: Sequence[int], damage: int) -> int:
    """The first whose threshold is above the damage, or else the last."""
    return min(len(thresholds) - 1, sum(outgrows(threshold, damage) for threshold in thresholds))
