"""Among rivals, the few best trips are each played to the end of the turn, with real dice and cards."""

from collections.abc import Sequence

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.itinerary import Itineraries
from tablee.games.euthia.bot.planning import PLANNED, itineraries, routine
from tablee.games.euthia.bot.search.ambition import ROUNDS_TO_REPAY, ambitions
from tablee.games.euthia.bot.search.instinct import Instinct, instincts
from tablee.games.euthia.bot.strength import might
from tablee.games.euthia.bot.worth import WOUND, Temper
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.state import World
from tablee.kit.strategy import Plan

_TRIPS = 4
_NEARLY_AS_GOOD = 4.0
_LONGEST_TURN = 120


class TurnStrategy(Instinct):
    simulations = 40

    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        if not self.game.has_rivals:
            return []
        if decision.question not in PLANNED:
            answers = instincts(match, decision)
            # Without a preference, as for a hero, the choice is left to chance.
            return [Plan((answers[0][1],))] if answers[0][0] > answers[-1][0] else []
        goals = ambitions(self.game, self.seat)
        if moves := routine(goals, match, decision, self.with_people):
            return [Plan(tuple(moves))]
        ways = itineraries(goals, decision)
        # Once most of the turn is spent, there is too little left to be worth the thought.
        plans = _shortlist(ways) if len(goals.hero.actions) >= 3 and decision.question == "turn" else []
        return plans if len(plans) > 1 else [Plan(tuple(ways.best()))]

    def is_horizon(self, match: Match, depth: int) -> bool:
        game = World.of(match)
        is_same_turn = game.active and game.turn.seat == self.seat and game.round == self.game.round
        return not is_same_turn or depth > _LONGEST_TURN

    def evaluate(self, match: Match) -> Sequence[float]:
        """Each hero's lead over the mean of the others, at the prices of the round that is searched."""
        game, temper = World.of(match), ambitions(self.game, self.seat).temper
        temper = temper._replace(growth=min(1.0, (game.last_round - self.game.round) / ROUNDS_TO_REPAY))
        standings = [_standing(ambitions(game, seat), temper) for seat in game.seats]
        return [own - (sum(standings) - own) / max(1, len(standings) - 1) for own in standings]


def _shortlist(ways: Itineraries) -> list[Plan]:
    """Trips that differ both in what they do and in how they begin.

    The planner's own figure counts as much as the simulations, and only it knows the turns to come.
    """
    rated = sorted(ways.rated, key=lambda each: -each[0])
    plans: list[Plan] = []
    seen: list[object] = []
    for worth, trip in rated:
        if worth < rated[0][0] - _NEARLY_AS_GOOD or len(plans) == _TRIPS or not trip.opening:
            break
        marks = trip.opening[-2:], sorted(trip.done)
        if not any(mark in seen for mark in marks):
            seen += marks
            plans.append(Plan(tuple(ways.choices(trip)), worth + ways.prospects.at(trip.hex, trip.done)))
    return plans


def _standing(goals: Goals, temper: Temper) -> float:
    """The score so far, and the means to add to it."""
    goals.temper = temper
    game, hero, appraiser = goals.game, goals.hero, goals.appraiser
    score = tallies(game, goals.seat)
    points = sum(score.values()) - score["gold"]
    gold = hero.gold * max(temper.point / 5, 0.7 * temper.growth)
    means = 0.8 * might(game.pack)(hero.name, hero.board, goals.taste) + WOUND * hero.health
    means += sum(appraiser.item(key, 0) for key in (*hero.sack, *hero.pouch)) * 0.8
    means += 1.6 * hero.gaar + 0.4 * len(hero.hand) + 0.8 * hero.move_tokens + 2.4 * len(hero.actions)
    return temper.point * points + gold + temper.growth * (means + goals.headway())
