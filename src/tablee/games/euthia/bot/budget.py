"""Which tokens pay for a trip's steps and actions."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from tablee.games.euthia.bot.goals.base import Goals

FREE = "!"
"""Ends the id of a jump that costs nothing."""
_KEPT_TOKEN = 2.4
_MOVE_TOKEN = 0.8


class Payment(NamedTuple):
    spare: float
    """The worth of what is left for the next round."""
    marches: tuple[str, ...]


class Budget:
    def __init__(self, goals: Goals) -> None:
        self._goals, self._turn, self._movement = goals, goals.game.turn, goals.game.pack.figures.movement
        self._hoarded, self._hoard_worth = goals.hoard()
        self._best: dict[tuple[int, tuple[str, ...]], Payment | None] = {}

    def payment(self, steps: int, actions: tuple[str, ...]) -> Payment | None:
        if (steps, actions) not in self._best:
            self._best[steps, actions] = max(self._payments(steps, actions), default=None)
        return self._best[steps, actions]

    def _payments(self, steps: int, actions: tuple[str, ...]) -> Iterator[Payment]:
        hero, has_future = self._goals.hero, self._goals.rounds_left > 1
        tokens, granted = sorted(hero.actions), self._turn.granted.copy()
        for action in actions:
            if action not in granted and action not in tokens:
                return
            (granted if action in granted else tokens).remove(action)
        for count in range(len(tokens) + 1):
            for spent in combinations(tokens, count):
                short = max(0, steps - self._turn.points - sum(self._movement[kind] for kind in spent))
                if short <= hero.move_tokens:
                    kept = _KEPT_TOKEN * (count < len(tokens)) + _MOVE_TOKEN * (hero.move_tokens - short)
                    kept += self._hoard_worth * (spent.count(self._hoarded) < tokens.count(self._hoarded))
                    yield Payment(has_future * kept - 0.01 * count - 0.2 * spent.count("combat"), spent)

    def funded(self, choices: tuple[str, ...], payment: Payment) -> Iterator[str]:
        """The choices, with each token spent just before the step that needs it."""
        tokens, points = list(payment.marches), self._turn.points
        for choice in choices:
            if choice.startswith(("step", "jump")) and not choice.endswith(FREE):
                price = self._goals.game.pack.figures.portal_price if choice.startswith("jump") else 1
                while points < price and tokens:
                    points += self._movement[tokens[-1]]
                    yield f"march:{tokens.pop()}"
                points = max(0, points - price)
            yield choice.removesuffix(FREE)
