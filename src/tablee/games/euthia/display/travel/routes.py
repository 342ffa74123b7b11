"""The ways to each hex that are worth taking: none is both longer and more harmful than another."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tablee.games.euthia.display.travel.passages import Passage, passage
from tablee.games.euthia.hexes import Hex, is_abroad
from tablee.games.euthia.rules.land import neighbours
from tablee.games.euthia.rules.movement import PORTALS, may_enter, portals_for
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.scenarios.arcane_dimension.dimension import may_pass
from tablee.games.euthia.state import World

GRAVE_RISK = 2
DEATH_RISK = 100
"""In wounds, to weigh one way against another."""


class Leg(NamedTuple):
    verb: str
    hex: Hex
    points: int


class Route(NamedTuple):
    end: Hex
    health: int
    """On arrival."""
    legs: tuple[Leg, ...] = ()
    points: int = 0
    risk: int = 0

    @property
    def is_fatal(self) -> bool:
        return self.health <= 0


class Pathfinder:
    def __init__(self, game: World, seat: int) -> None:
        self.game, self.seat = game, seat
        hero = game.heroes[seat]
        self.start = Route(hero.hex, hero.health)
        self._most_health = outfit_of(game.pack, hero).max_health
        self._portals = [each for each in portals_for(game, seat) if may_enter(game, seat, each)]
        self._passages: dict[Hex, Passage] = {}
        self._steps: dict[Hex, list[Leg]] = {}

    def passage(self, place: Hex) -> Passage:
        if place not in self._passages:
            self._passages[place] = passage(self.game, self.seat, place)
        return self._passages[place]

    def extend(self, route: Route, leg: Leg) -> Route:
        entered = self.passage(leg.hex)
        wounds = entered.wounds if entered.harms else 0
        health = min(self._most_health, route.health + entered.healing) - wounds
        risk = route.risk + wounds + GRAVE_RISK * entered.is_grave + DEATH_RISK * (health <= 0)
        return Route(leg.hex, health, (*route.legs, leg), route.points + leg.points, risk)

    def legs_from(self, route: Route) -> Iterator[Leg]:
        yield from self._steps_from(route.end)
        if route.end in self._portals:
            points = 0 if self._jumps_free(route) else self.game.pack.figures.portal_price
            yield from (Leg("jump", each, points) for each in self._portals if each != route.end)

    def routes(self, budget: int) -> dict[Hex, list[Route]]:
        """The shortest first, which makes the safest last. A fight or a death ends a route."""
        found: dict[Hex, list[Route]] = {}
        least_risk: dict[tuple[Hex, bool], int] = {}
        order = count()
        queue = [(0, 0, 0, 0, next(order), self.start)]
        while queue:
            route = heappop(queue)[-1]
            state = (route.end, self._jumps_free(route))
            if least_risk.get(state, route.risk + 1) <= route.risk:
                continue
            least_risk[state] = route.risk
            if route.end != self.start.end:
                rivals = found.setdefault(route.end, [])
                if not rivals or route.risk < rivals[-1].risk:
                    rivals.append(route)
            if route.is_fatal or (route.legs and self.passage(route.end).is_guarded):
                continue
            for leg in self.legs_from(route):
                is_beaten = least_risk.get((leg.hex, self._earns_jump(leg)), route.risk + 1) <= route.risk
                if not is_beaten and route.points + leg.points <= budget:
                    on = self.extend(route, leg)
                    heappush(queue, (on.points, on.risk, -on.health, len(on.legs), next(order), on))
        return found

    def _jumps_free(self, route: Route) -> bool:
        return self._earns_jump(route.legs[-1]) if route.legs else self.game.turn.free_jump

    def _earns_jump(self, leg: Leg) -> bool:
        return leg.verb == "step" and self.game.land[leg.hex].site in PORTALS

    def _steps_from(self, place: Hex) -> list[Leg]:
        if place not in self._steps:
            game, seat, near = self.game, self.seat, neighbours(self.game, place)
            if is_abroad(place):
                steps = [Leg("drift", each, 1) for each in near if may_pass(game, seat, place, each)]
            else:
                steps = [Leg("step", each, 1) for each in near if may_enter(game, seat, each)]
            self._steps[place] = steps
        return self._steps[place]
