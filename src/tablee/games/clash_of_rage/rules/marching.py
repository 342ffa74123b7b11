"""The movement of an action: first a route, then who takes it (C-20, C-21, C-46, C-52, C-66)."""

from bisect import bisect_left
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import March, marches_to
from tablee.games.clash_of_rage.rules.control import enemies_of, move_army
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.rules.routes import Way, surplus, terrain_of, ways_from
from tablee.games.clash_of_rage.state import Legs, Realm, SideId
from tablee.games.clash_of_rage.troops import (
    AUTOMATON,
    KINDS,
    NO_TROOPS,
    PRISONER,
    SQUADS,
    Kind,
    Troops,
    troops_of,
)

ESCORTED_POINTS = 2
NO_LEGS: Legs = ((),) * len(SQUADS)


def fresh_legs(game: Realm, side: SideId) -> dict[Territory, Legs]:
    own, moves = game.sides[side], profile_of(game, side).moves
    return {
        at: _fresh(moves, own.armies.get(at, NO_TROOPS), own.automatons.get(at, 0), at == game.prisoner)
        for at in (*own.armies, game.prisoner)
        if at
    }


@lru_cache(maxsize=1 << 10)
def _fresh(moves: tuple[int, ...], troops: Troops, automatons: int, prisoners: int) -> Legs:
    units = [(moves[kind],) * troops[kind] for kind in KINDS]
    return (*units, (ESCORTED_POINTS,) * automatons, (ESCORTED_POINTS,) * prisoners)


def engaged(armies: Mapping[Territory, Troops], hostile: Container[Territory]) -> int:
    """How many units have been sent into combat."""
    units = 0
    for at in armies:
        if at in hostile:
            units += sum(armies[at])
    return units


class Route(Struct, frozen=True):
    among: tuple[int, ...]
    """How many of each squad could take it."""
    most: int
    """Units, in all."""
    ways: Mapping[Kind, Way]
    escorted: Way | None
    """The way that all take if a token goes with them."""


class Marshal:
    """Reads the moves that the active side has left. It is outdated by the next one."""

    def __init__(self, game: Realm, side: SideId, legs: Mapping[Territory, Legs], quota: int = 0) -> None:
        self._game, self._side, self._legs = game, side, legs
        self._enemies = enemies_of(game, side)
        self._terrain = terrain_of(game, side, self._enemies)
        self._gaits = profile_of(game, side).gaits
        self._beyond_quota = engaged(game.sides[side].armies, self._enemies) - quota

    @classmethod
    def of_action(cls, game: Realm) -> "Marshal":
        orders = game.action
        return cls(game, game.mover, orders.legs, orders.quota)

    def reach(self, source: Territory, kind: Kind, points: int) -> Mapping[Territory, Way]:
        return ways_from(self._terrain, source, self._gaits[kind], points)

    def marches(self) -> list[March]:
        found: list[March] = []
        for source, legs in self._legs.items():
            reached: dict[Territory, Way] = {}
            for kind in KINDS:
                if legs[kind]:
                    reached |= ways_from(self._terrain, source, self._gaits[kind], legs[kind][-1])
            if not reached:
                continue
            is_free = source not in self._enemies and self._beyond_quota >= 0
            if is_free or self._may_leave(source, attacks=False) > 0:
                found += marches_to(source, *reached)
            elif self._may_leave(source, attacks=True) > 0:
                found += marches_to(source, *filter(self._enemies.__contains__, reached))
        return found

    def potential_attackers(self) -> int:
        return sum(
            not self._enemies.keys().isdisjoint(self.reach(source, kind, points))
            for source, legs in self._legs.items()
            for kind in KINDS
            for points in legs[kind]
        )

    def has_duty(self, marches: Sequence[March]) -> bool:
        """Whether the action may not end yet."""
        vacated = self._game.rules.must_leave(self._game, self._side)
        if self._beyond_quota < 0:
            return bool(marches)
        return vacated in self._legs and any(each.source == vacated for each in marches)

    def _may_leave(self, source: Territory, *, attacks: bool) -> int:
        """Units that owe a combat go first, and stay, so that no move can put the quota out of reach."""
        enemy = self._enemies.get(source)
        most = sum(self._game.sides[self._side].armies.get(source, NO_TROOPS))
        if enemy is not None:
            most = surplus(self._game, self._side, enemy, source)
        if not attacks and (enemy is not None or self._beyond_quota < 0):
            most = min(most, self._beyond_quota)
        return most

    def route(self, source: Territory, destination: Territory) -> Route:
        legs, ways, among = self._legs[source], {}, [0] * len(SQUADS)
        for kind in KINDS:
            if legs[kind] and (way := self.reach(source, kind, legs[kind][-1]).get(destination)):
                ways[kind], among[kind] = way, _able(legs[kind], way.cost)
        escorted = None
        if legs[AUTOMATON] or legs[PRISONER]:
            escorted = ways_from(self._terrain, source, "escorted", ESCORTED_POINTS).get(destination)
        if escorted and all(_able(legs[kind], self._cost(kind, escorted)) == among[kind] for kind in ways):
            among[AUTOMATON] = _able(legs[AUTOMATON], escorted.cost)
            among[PRISONER] = 0 if source in self._enemies else _able(legs[PRISONER], escorted.cost)
        return Route(
            tuple(among), self._may_leave(source, attacks=destination in self._enemies), ways, escorted
        )

    def _cost(self, squad: int, escorted: Way) -> int:
        return len(escorted.path) - 1 if squad in KINDS and self._gaits[squad] == "fly" else escorted.cost

    def send(self, source: Territory, destination: Territory, counts: Sequence[int]) -> None:
        game, side, route = self._game, self._side, self.route(source, destination)
        escorted = route.escorted if any(counts[AUTOMATON:]) else None
        left, arrived = list(self._legs[source]), list(self._legs.get(destination, NO_LEGS))
        # The freshest go where going on could pay. Elsewhere, any further move could be made directly.
        goes_on = destination in self._enemies or escorted is not None or any(arrived[AUTOMATON:])
        for squad, count in enumerate(counts):
            if count:
                cost = self._cost(squad, escorted) if escorted else route.ways[squad].cost
                first = len(left[squad]) - (count if goes_on else _able(left[squad], cost))
                gone = [points - cost for points in left[squad][first : first + count] if points > cost]
                arrived[squad] = tuple(sorted((*arrived[squad], *gone)))
                left[squad] = left[squad][:first] + left[squad][first + count :]
        game.action.legs |= {source: tuple(left), destination: tuple(arrived)}
        move_army(game, side, source, destination, troops_of(counts), counts[AUTOMATON])
        if counts[PRISONER]:
            game.prisoner = destination
        way = escorted or max([way for kind, way in route.ways.items() if counts[kind]])
        game.emit("marched", "C-20", side=side, path=way.path, squads=tuple(counts), chapter=game.chapter)


def _able(points: Sequence[int], cost: int) -> int:
    return len(points) - bisect_left(points, cost)
