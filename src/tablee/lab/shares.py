"""Rates and their 95% intervals. They come from whole counts, so the order of the games cannot move them."""

from math import sqrt
from statistics import NormalDist
from typing import Self

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Share(Struct, frozen=True):
    count: int
    total: int
    rate: float
    interval: tuple[float, float]
    """Wilson's, which stays honest for few games and for rates near 0 or 1."""

    @classmethod
    def of(cls, count: int, total: int) -> Self:
        centre = (count + _Z**2 / 2) / (total + _Z**2)
        margin = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
        low, high = max(0.0, centre - margin), centre + margin
        return cls(count, total, round(count / total, 4), (round(low, 4), round(high, 4)))


class Change(Struct, frozen=True):
    """How a rate moves between two series on the same seeds. Only the games that turn out otherwise count."""

    gained: int
    lost: int
    rate: float
    interval: tuple[float, float]
    """Agresti and Min's, for matched pairs."""

    @classmethod
    def of(cls, gained: int, lost: int, total: int) -> Self:
        # Half a game in each of the four cells keeps the interval open when no game differs.
        size, net = total + 2, gained - lost
        margin = _Z * sqrt(gained + lost + 1 - net**2 / size) / size
        low, high = max(-1.0, net / size - margin), min(1.0, net / size + margin)
        return cls(gained, lost, round(net / total, 4), (round(low, 4), round(high, 4)))
