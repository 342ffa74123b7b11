"""The bots' judgement: `rate` for a decision's choices, `evaluate` for a position, `Tactics` for `search`."""

from tablee.games.homm3.bot.evaluation import evaluate
from tablee.games.homm3.bot.ratings import rate
from tablee.games.homm3.bot.strategy import Tactics

__all__ = ["Tactics", "evaluate", "rate"]
