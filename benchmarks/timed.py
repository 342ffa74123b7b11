"""Times a bot's answers."""

from statistics import quantiles
from time import process_time

import tablee


class Timed:
    """A bot that notes its milliseconds of processor time for each decision with two or more choices."""

    def __init__(self, bot: tablee.Bot, times: list[float]) -> None:
        self._bot, self._times = bot, times

    def choose(self, match: tablee.Match, seat: int) -> str:
        began = process_time()
        choice = self._bot.choose(match, seat)
        if len(match.require_decision(seat).choices) > 1:
            self._times.append((process_time() - began) * 1000)
        return choice


def summary(times: list[float]) -> str:
    centiles = quantiles(times, n=100)
    spread = f"p50 {centiles[49]:.2f} ms, p95 {centiles[94]:.1f} ms, max {max(times):.1f} ms"
    return f"{len(times):,} answers: {spread}"
