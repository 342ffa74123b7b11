"""What a game tells the `search` bot: the plans worth trying, how far to look, and who stands better."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from tablee.engine.decisions import Choice, Decision
from tablee.engine.match import Match

C = TypeVar("C", bound=Choice)


class Plan(NamedTuple):
    moves: tuple[str, ...]
    """The ids of one seat's next choices. They are played for as long as they are legal."""
    bias: float = 0.0
    """Added to the plan's mean evaluation: what the game knows of it beforehand."""
    partners: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """Team-mates, each with the moves that it is expected to add. Only a simulation plays these."""


class Strategy(ABC):
    """Made anew for each thought. It only ever gets redeals, so it cannot learn a secret."""

    exploration = 1.0
    """A difference between evaluations that is large enough to matter."""
    simulations = 64
    """The default budget of a decision in the library: no more than fit in about a second."""

    def __init__(self, root: Match, decision: Decision, with_people: bool) -> None:
        self.root, self.seat, self.with_people = root, decision.seat, with_people

    @abstractmethod
    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        """The plans to weigh at the root, the likeliest first. A lone one is played without a search."""

    @abstractmethod
    def replies(self, match: Match, decision: Decision) -> Sequence[Plan]:
        """The same for any seat's decision further down, where speed counts. There is at least one."""

    @abstractmethod
    def is_horizon(self, match: Match, depth: int) -> bool:
        """Whether to stop and evaluate, this many plans after the root's."""

    @abstractmethod
    def evaluate(self, match: Match) -> Sequence[float]:
        """How well a match stands for each seat. It may be over."""


def ranked(ratings: Iterable[float], choices: Iterable[C]) -> list[tuple[float, C]]:
    """Each choice after its rating, the best first. Equals keep their order."""
    return sorted(zip(ratings, choices, strict=True), key=lambda each: -each[0])
