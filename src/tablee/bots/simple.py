"""Bots that do not search."""

from random import Random

from tablee.engine.chance import Chance
from tablee.engine.match import Match
from tablee.games import box_of


class RandomBot:
    """Any legal choice, each as likely."""

    def __init__(self, seed: int | None) -> None:
        self._random = Random(Chance.seeded(seed, "bot").key)

    def choose(self, match: Match, seat: int) -> str:
        return self._random.choice(match.require_decision(seat).choices).id


class GreedyBot(RandomBot):
    """The choice that the game rates best, ties at random."""

    def choose(self, match: Match, seat: int) -> str:
        decision = match.require_decision(seat)
        if len(decision.choices) == 1:
            return decision.choices[0].id
        guess = match.redeal(seat, self._random.getrandbits(64))
        ratings = box_of(match.scenario).rate(guess, decision)
        best = max(ratings)
        return self._random.choice(
            [c for c, r in zip(decision.choices, ratings, strict=True) if r == best]
        ).id
