"""Players that see only what their seat sees."""

from typing import Protocol

from tablee.bots.search import SearchBot
from tablee.bots.search.budget import Simulations
from tablee.bots.simple import EasyBot, GreedyBot, RandomBot
from tablee.engine.errors import TableeError, unknown
from tablee.engine.match import Match


class Bot(Protocol):
    def choose(self, match: Match, seat: int) -> str:
        """The id of a choice of the seat's decision. The match is left as it was."""


BOTS = {"random": RandomBot, "easy": EasyBot, "greedy": GreedyBot, "search": SearchBot}


def bot(name: str, seed: int | None = None, *, budget: int | None = None) -> Bot:
    """A bot by name. With a seed, it chooses alike in every run.

    `budget` is how many simulations `search` runs for a decision.
    """
    if not isinstance(name, str) or name not in BOTS:
        raise unknown("bot", name, BOTS)
    if budget is None:
        return BOTS[name](seed)
    if name != "search":
        raise TableeError(f"The bot {name} takes no budget: only search does.")
    if type(budget) is not int or budget < 1:
        raise TableeError(f"A budget is a number of simulations, 1 or more, not {budget!r}.")
    return SearchBot(seed, budget=Simulations(budget))
