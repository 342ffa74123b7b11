"""The ways to each hex that are worth taking: none is both longer and more harmful than another."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tablee.games.euthia.display.maps.powers import powers_by_hex
from tablee.games.euthia.display.travel.passages import Harm, Passage, passage
from tablee.games.euthia.hexes import Hex, around, is_abroad
from tablee.games.euthia.rules.land import neighbours
from tablee.games.euthia.rules.movement import PORTALS, enterable, portals_for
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


_leg = lru_cache(maxsize=1 << 11)(Leg)


class Route(NamedTuple):
    end: Hex
    health: int
    """On arrival."""
    legs: tuple[Leg, ...] = ()
    points: int = 0
    risk: int = 0
    harms: tuple[Harm, ...] = ()
    graves: int = 0
    surprise: int = 0
    """The number of the first leg that ends by new land or on a Cemetery, if any does."""

    @property
    def sure_legs(self) -> tuple[Leg, ...]:
        """A surprise may make the rest of a route a bad idea, so one click walks no farther."""
        return self.legs[: self.surprise or None]

    @property
    def is_fatal(self) -> bool:
        return self.health <= 0


class Pathfinder:
    def __init__(self, game: World, seat: int) -> None:
        self.game, self.seat = game, seat
        hero = game.heroes[seat]
        self.start = Route(hero.hex, hero.health)
        self._most_health = outfit_of(game.pack, hero).max_health
        self._portals = enterable(game, seat, portals_for(game, seat))
        self._powers = powers_by_hex(game)
        self._passages: dict[Hex, Passage] = {}
        self._steps: dict[Hex, list[Leg]] = {}

    def passage(self, place: Hex) -> Passage:
        if place not in self._passages:
            self._passages[place] = passage(self.game, self.seat, place, list(self._powers.get(place, ())))
        return self._passages[place]

    def extend(self, route: Route, leg: Leg) -> Route:
        healing, harms, is_grave, _, reveals = self.passage(leg.hex)
        wounds, legs = sum(harm.wounds for harm in harms) if harms else 0, (*route.legs, leg)
        health = min(self._most_health, route.health + healing) - wounds
        return Route(
            leg.hex,
            health,
            legs,
            route.points + leg.points,
            route.risk + wounds + GRAVE_RISK * is_grave + DEATH_RISK * (health <= 0),
            route.harms + harms,
            route.graves + is_grave,
            route.surprise or (len(legs) if is_grave or reveals else 0),
        )

    def legs_from(self, route: Route) -> list[Leg]:
        steps = self._steps_from(route.end)
        if route.end not in self._portals:
            return steps
        points = 0 if self._jumps_free(route) else self.game.pack.figures.portal_price
        return steps + [_leg("jump", each, points) for each in self._portals if each != route.end]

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
            if route.points == budget and route.end not in self._portals:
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
            game, seat = self.game, self.seat
            if is_abroad(place):
                near = neighbours(game, place)
                steps = [_leg("drift", each, 1) for each in near if may_pass(game, seat, place, each)]
            else:
                steps = [_leg("step", each, 1) for each in enterable(game, seat, around(place))]
            self._steps[place] = steps
        return self._steps[place]
