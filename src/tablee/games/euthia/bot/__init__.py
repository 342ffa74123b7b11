"""How `greedy` plays. Everything is priced in gold."""

from tablee.games.euthia.bot.answers import rate
from tablee.games.euthia.bot.planning import plan

__all__ = ["plan", "rate"]
