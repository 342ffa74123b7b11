"""The `search` bot: tree search over redeals, guided by each game's `Strategy`."""

from collections.abc import Sequence

from tablee.bots.search.budget import Budget, Simulations
from tablee.bots.search.tree import best_plan
from tablee.bots.simple import GreedyBot
from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games import box_of


class SearchBot(GreedyBot):
    """In a game that gives no strategy, it plays as `greedy` does."""

    def __init__(self, seed: int | None, *, with_people: bool = False, budget: Budget | None = None) -> None:
        super().__init__(seed, with_people=with_people)
        self.budget = budget

    def _plan(self, guess: Match, decision: Decision) -> Sequence[str]:
        if make_strategy := box_of(guess.scenario).strategy:
            strategy = make_strategy(guess, decision, self._with_people)
            spent = (self.budget or Simulations(strategy.simulations)).start()
            if plan := best_plan(strategy, decision, spent, self._random):
                return plan.moves
        return super()._plan(guess, decision)
