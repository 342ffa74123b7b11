"""The judgement of the `greedy` bot: `plan` for a seat's whole phase 2, `rate` for every other question."""

from tablee.games.kingdom_rush.bot.planning import plan
from tablee.games.kingdom_rush.bot.ratings import rate

__all__ = ["plan", "rate"]
