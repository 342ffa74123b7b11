"""Players that see only what their seat sees."""

from typing import Protocol

from tablee.bots.simple import GreedyBot, RandomBot
from tablee.engine.errors import unknown
from tablee.engine.match import Match


class Bot(Protocol):
    def choose(self, match: Match, seat: int) -> str:
        """The id of a choice of the seat's decision. The match is left as it was."""


BOTS = {"random": RandomBot, "greedy": GreedyBot}


def bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name. With a seed, it chooses alike in every run."""
    if not isinstance(name, str) or name not in BOTS:
        raise unknown("bot", name, BOTS)
    return BOTS[name](seed)
