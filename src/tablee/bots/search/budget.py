"""How long the search thinks about one decision."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Protocol

Spent = Callable[[int], float]
"""The share of a budget that is gone, after so many simulations."""


class Budget(Protocol):
    def start(self) -> Spent: ...


@dataclass(frozen=True)
class Simulations:
    """A count, so that a run repeats on any machine."""

    count: int

    def start(self) -> Spent:
        return lambda simulations: simulations / self.count


@dataclass(frozen=True)
class Seconds:
    """For a table, where people wait."""

    seconds: float

    def start(self) -> Spent:
        began = monotonic()
        return lambda simulations: (monotonic() - began) / self.seconds
