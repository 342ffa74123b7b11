"""A beam search over the rest of a turn: where to walk, and what to do on the way."""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from tablee.games.euthia.bot.budget import Budget
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.prospects import Prospects
from tablee.games.euthia.bot.survey import Survey
from tablee.games.euthia.bot.trips import Trip, Wayfarer
from tablee.games.euthia.bot.worth import WOUND
from tablee.games.euthia.hexes import START, Hex
from tablee.games.euthia.rules.acts import END
from tablee.games.euthia.rules.land import SANCTUARIES, forces_combat
from tablee.games.euthia.rules.movement import FIRE_WOUNDS
from tablee.games.euthia.vocabulary import ACTIONS

_ACTION = 3.0
"""What an unspent one is guessed to be worth, while the turn goes on."""


class Leap(NamedTuple):
    """A teleport with which a trip may begin."""

    hex: Hex
    choices: tuple[str, ...]
    price: float = 0


class Itineraries:
    def __init__(self, goals: Goals, leaps: Iterable[Leap], *, must_leap: bool = False) -> None:
        self._goals, self._survey, self._budget = goals, Survey(goals), Budget(goals)
        self._start = Trip(goals.hero.hex, goals.hero.health)
        self.prospects = Prospects(self._survey)
        self.rated = list(self._explore(leaps, must_leap))
        """Each trip that was tried, after its worth."""

    def _explore(self, leaps: Iterable[Leap], must_leap: bool) -> Iterator[tuple[float, Trip]]:
        goals, start, wayfarer = self._goals, self._start, Wayfarer(self._survey, self._budget)
        layer = [] if must_leap else wayfarer.staying(start)
        if goals.game.turn.free_jump and not must_leap:
            layer += wayfarer.jumping(start, 0)
        for place, (*first, last), price in leaps:
            layer += wayfarer.entering(start._replace(worth=-price, opening=tuple(first)), place, last, 0)
        while layer:
            rivals: dict[tuple[Hex, tuple[str, ...]], tuple[float, Trip]] = {}
            for trip in layer:
                promise = trip.worth + WOUND * trip.health + self.prospects.at(trip.hex, trip.done)
                yield promise + _stopping(goals, self._budget, trip), trip
                key, promise = (trip.hex, trip.actions), promise - _ACTION * len(trip.actions)
                if not trip.is_over and (key not in rivals or promise > rivals[key][0]):
                    rivals[key] = promise, trip
            beam = sorted(rivals.values(), key=lambda each: -each[0])[: goals.temper.beam]
            layer = [onward for _, trip in beam for onward in wayfarer.onward(trip)]

    def best(self) -> list[str]:
        _, trip = max(self.rated, key=itemgetter(0), default=(0, self._start))
        if not trip.opening and (way_out := _way_out(self._survey)):
            trip = Trip(START, 0, steps=1, opening=(f"step:{way_out}",), is_sure=False)
        return self.choices(trip)

    def choices(self, trip: Trip) -> list[str]:
        """Up to the first whose result is unknown."""
        payment = self._budget.payment(trip.steps, trip.actions)
        assert payment is not None
        return [*self._budget.funded(trip.opening, payment), *[END.id] * trip.is_sure]


def _way_out(survey: Survey) -> Hex:
    """A hero who has had to stand idle, hemmed in by fatal hexes, may as well die and start afresh."""
    hero = survey.goals.hero
    if len(hero.actions) <= len(ACTIONS) or hero.health > FIRE_WOUNDS * 2:
        return ""
    near = (each for each in survey.ways[hero.hex] if not forces_combat(survey.land[each]))
    return next((each for each in near if survey.entry(each).wounds >= hero.health), "")


def _stopping(goals: Goals, budget: Budget, trip: Trip) -> float:
    payment = budget.payment(trip.steps, trip.actions)
    assert payment is not None
    if trip.is_over:
        return payment.spare + 2 * bool(budget.payment(trip.steps + 2, trip.actions))
    is_safe = goals.game.land[trip.hex].site in SANCTUARIES
    health = goals.prowess.outfit.max_health if is_safe else trip.health
    return (
        payment.spare
        + WOUND * (health - trip.health)
        + goals.rest_worth(trip.hex, health)
        - 0.02 * trip.steps
    )
