"""The judgement of the `greedy` bot: `rate` for the choices of a decision, `evaluate` for a position."""

from tablee.games.homm3.bot.evaluation import evaluate
from tablee.games.homm3.bot.ratings import rate

__all__ = ["evaluate", "rate"]
