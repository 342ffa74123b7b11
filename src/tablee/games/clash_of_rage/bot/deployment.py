"""Where each unit should end a Move action: a climb from leaving them all where they are."""

from collections.abc import Iterable
from dataclasses import dataclass

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.bot.aims import VICTORY
from tablee.games.clash_of_rage.bot.survey import Survey
from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.rules.marching import Marshal, engaged
from tablee.games.clash_of_rage.troops import KINDS, NO_TROOPS, Kind, Troops, minus, one, plus

ONE = [one(kind) for kind in KINDS]
FORBIDDEN = 2 * VICTORY
"""The price of each unit that shirks a duty."""
WORTH_A_MOVE = 0.02
SWEEPS = 2


@dataclass(slots=True)
class Unit:
    source: Territory
    kind: Kind
    reach: frozenset[Territory]
    at: Territory


def chance_of_at_least(needed: int, chances: Iterable[float]) -> float:
    counts = [1.0]
    for chance in chances:
        counts = [
            miss * (1 - chance) + hit * chance for miss, hit in zip([*counts, 0], [0, *counts], strict=True)
        ]
    return sum(counts[max(0, needed) :])


class Deployment:
    def __init__(self, survey: Survey) -> None:
        game = survey.game
        marshal = Marshal.of_action(game)
        self._survey = survey
        self._losses: dict[tuple[Territory, Troops, Kind], float] = {}
        self._armies = dict(game.sides[survey.side].armies)
        self.units = [
            Unit(source, kind, frozenset((source, *marshal.reach(source, kind, points))), source)
            for source, legs in game.action.legs.items()
            if source not in survey.enemies
            for kind in KINDS
            for points in legs[kind]
        ]
        self._vacated, self._quota = game.rules.must_leave(game, survey.side), game.action.quota
        within_reach = set(self._armies).union(*(unit.reach for unit in self.units))
        self._places = [at for at in game.board.ground if at in within_reach]
        goals, self._needed = survey.aims.goal()
        self._goals = [at for at in goals if at in within_reach]
        if len(self._goals) < self._needed:
            self._goals = []
        self._is_final = game.phase == SECOND_ACTION and survey.aims.wins_at_once
        self._stake = VICTORY if game.phase == SECOND_ACTION else 0.3 * VICTORY

    def value(self) -> float:
        return sum(self._worth(at, troops) for at, troops in self._armies.items()) + self._overall()

    def _worth(self, at: Territory, troops: Troops) -> float:
        return -FORBIDDEN * sum(troops) if at == self._vacated else self._survey.prospect(at, troops).value

    def _overall(self) -> float:
        """What no territory decides alone: victory, and the units owed to a Ritual."""
        value = 0.0
        if self._goals:
            prospects = (self._survey.prospect(at, self._armies.get(at, NO_TROOPS)) for at in self._goals)
            chances = (each.taken if self._is_final else each.kept for each in prospects)
            value += self._stake * chance_of_at_least(self._needed, chances)
        if self._quota:
            value -= FORBIDDEN * max(0, self._quota - engaged(self._armies, self._survey.enemies))
        return value

    def _shift(self, kind: Kind, source: Territory, to: Territory) -> None:
        self._armies[source] = minus(self._armies[source], ONE[kind])
        self._armies[to] = plus(self._armies.get(to, NO_TROOPS), ONE[kind])

    def send(self, unit: Unit, to: Territory) -> None:
        self._shift(unit.kind, unit.at, to)
        unit.at = to

    def climb(self) -> None:
        for _ in range(SWEEPS):
            places = self._places
            while gatherings := [
                (gain, units, to) for to in places for gain, units in [self._gather(to)] if units
            ]:
                _, units, best = max(gatherings, key=lambda gathering: gathering[0])
                for unit in units:
                    self.send(unit, best)
                # A place that gained nothing seldom does after one move: it waits for the next sweep.
                places = [to for _, _, to in gatherings if to != best]
            if places is self._places:
                return

    def _gather(self, to: Territory) -> tuple[float, list[Unit]]:
        """The best group to send there, and its gain. The units that are least missed go first."""
        squads: dict[tuple[Territory, Kind], list[Unit]] = {}
        for unit in self.units:
            if to in unit.reach and unit.at != to:
                squads.setdefault((unit.at, unit.kind), []).append(unit)
        armies, healths = self._armies.copy(), self._survey.profile.healths
        missed = {squad: self._missed(*squad) for squad in squads}
        sent: list[Unit] = []
        price, best, count = self._worth(to, armies.get(to, NO_TROOPS)) + self._overall(), 0.0, 0
        while missed:
            at, kind = min(missed, key=lambda squad: missed[squad] / healths[squad[1]] - 0.001 * squad[1])
            price += missed.pop((at, kind)) + WORTH_A_MOVE
            sent.append(squads[at, kind].pop())
            self._shift(kind, at, to)
            missed |= {(at, each): self._missed(at, each) for each in KINDS if squads.get((at, each))}
            if (gain := self._worth(to, self._armies[to]) + self._overall() - price) > best:
                best, count = gain, len(sent)
        self._armies = armies
        return best, sent[:count]

    def _missed(self, at: Territory, kind: Kind) -> float:
        troops = self._armies[at]
        key = at, troops, kind
        if key not in self._losses:
            self._losses[key] = self._worth(at, troops) - self._worth(at, minus(troops, ONE[kind]))
        return self._losses[key]
