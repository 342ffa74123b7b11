"""Bots that do not search."""

from collections.abc import Sequence
from random import Random
from statistics import median_high

from tablee.engine.chance import Chance
from tablee.engine.decisions import Decision
from tablee.engine.loaded import doubting
from tablee.engine.match import Match
from tablee.games import box_of


class RandomBot:
    """Any legal choice, each as likely."""

    def __init__(self, seed: int | None, *, with_people: bool = False) -> None:
        self._with_people = with_people
        self._random = Random(Chance.seeded(seed, "bot").key)

    def choose(self, match: Match, seat: int) -> str:
        return self._random.choice(match.require_decision(seat).choices).id


class GreedyBot(RandomBot):
    """The choice that the game rates best, ties at random.

    Where the game plans several moves, it follows them for as long as they are legal.
    """

    def __init__(self, seed: int | None, *, with_people: bool = False) -> None:
        super().__init__(seed, with_people=with_people)
        self._plans: dict[int, Sequence[str]] = {}

    def choose(self, match: Match, seat: int) -> str:
        decision = match.require_decision(seat)
        if planned := self._follow(self._plans.pop(seat, ()), decision):
            return planned
        if len(decision.choices) == 1:
            return decision.choices[0].id
        with doubting(match):
            return self._think(match.redeal(seat, self._random.getrandbits(64)), decision)

    def _think(self, guess: Match, decision: Decision) -> str:
        if planned := self._follow(self._plan(guess, decision), decision):
            return planned
        ratings = box_of(guess.scenario).rate(guess, decision)
        best = max(ratings)
        return self._random.choice(
            [c for c, r in zip(decision.choices, ratings, strict=True) if r == best]
        ).id

    def _plan(self, guess: Match, decision: Decision) -> Sequence[str]:
        plan = box_of(guess.scenario).plan
        return plan(guess, decision, self._with_people) if plan else ()

    def _follow(self, plan: Sequence[str], decision: Decision) -> str | None:
        if not plan or all(choice.id != plan[0] for choice in decision.choices):
            return None
        self._plans[decision.seat] = plan[1:]
        return plan[0]


class EasyBot(GreedyBot):
    """Plays as `greedy` does, but often settles for any choice of the better half."""

    SLIPS = 0.4

    def _plan(self, guess: Match, decision: Decision) -> Sequence[str]:
        plan = super()._plan(guess, decision)
        if self._random.random() >= self.SLIPS:
            return plan
        ratings = box_of(guess.scenario).rate(guess, decision)
        # The worst rating marks follies, such as to surrender. Where a plan decides, ratings say much less.
        worst = min(ratings)
        fair = median_high(ratings if plan else [each for each in ratings if each > worst] or ratings)
        choices = [c for c, rating in zip(decision.choices, ratings, strict=True) if rating >= fair]
        return [self._random.choice(choices).id]
