"""A beam search over the rest of a turn: where to walk, and what to do on the way."""

from collections.abc import Iterable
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

_BEAM = 10
_ACTION = 3.0
"""What an unspent one is guessed to be worth, while the turn goes on."""


class Leap(NamedTuple):
    """A teleport with which a trip may begin."""

    hex: Hex
    choices: tuple[str, ...]
    price: float = 0


def itinerary(goals: Goals, leaps: Iterable[Leap], *, must_leap: bool = False) -> list[str]:
    """The choices of the best trip, up to the first whose result is unknown."""
    survey, budget = Survey(goals), Budget(goals)
    wayfarer, prospects = Wayfarer(survey, budget), Prospects(survey)
    start = Trip(goals.hero.hex, goals.hero.health)
    layer = [] if must_leap else wayfarer.staying(start)
    if goals.game.turn.free_jump and not must_leap:
        layer += wayfarer.jumping(start, 0)
    for place, (*first, last), price in leaps:
        layer += wayfarer.entering(start._replace(worth=-price, opening=tuple(first)), place, last, 0)

    best, best_worth = start, float("-inf")
    while layer:
        rivals: dict[tuple[Hex, tuple[str, ...]], tuple[float, Trip]] = {}
        for trip in layer:
            promise = trip.worth + WOUND * trip.health + prospects.at(trip.hex, trip.done)
            if (worth := promise + _stopping(goals, budget, trip)) > best_worth:
                best, best_worth = trip, worth
            key, promise = (trip.hex, trip.actions), promise - _ACTION * len(trip.actions)
            if not trip.is_over and (key not in rivals or promise > rivals[key][0]):
                rivals[key] = promise, trip
        beam = sorted(rivals.values(), key=lambda each: -each[0])[:_BEAM]
        layer = [onward for _, trip in beam for onward in wayfarer.onward(trip)]

    if not best.opening and (way_out := _way_out(survey)):
        best = Trip(START, 0, steps=1, opening=(f"step:{way_out}",), is_sure=False)
    payment = budget.payment(best.steps, best.actions)
    assert payment is not None
    return [*budget.funded(best.opening, payment), *[END.id] * best.is_sure]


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
