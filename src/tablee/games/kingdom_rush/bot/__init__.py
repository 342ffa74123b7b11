"""The bots' judgement. `greedy` has `plan` for phase 2 and `rate` for the rest; `search` has `Defence`."""

from tablee.games.kingdom_rush.bot.planning import plan
from tablee.games.kingdom_rush.bot.ratings import rate
from tablee.games.kingdom_rush.bot.strategy import Defence

__all__ = ["Defence", "plan", "rate"]
