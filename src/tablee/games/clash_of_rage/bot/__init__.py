"""How the bots play. Everything is priced in health points: losing a type I unit costs about one."""

from tablee.games.clash_of_rage.bot.planning import plan
from tablee.games.clash_of_rage.bot.ratings import rate
from tablee.games.clash_of_rage.bot.strategy import Conquest

__all__ = ["Conquest", "plan", "rate"]
