"""Where units can walk, and at what cost (C-20 to C-22, C-48, C-49, C-59, C-60)."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from tablee.games.clash_of_rage.board import Board, Territory
from tablee.games.clash_of_rage.rules.control import closed_to
from tablee.games.clash_of_rage.state import Realm, SideId

Gait = Literal["walk", "fly", "escorted"]
CRACK_COST = 2


@dataclass(frozen=True, eq=False, slots=True)
class Land:
    """The map as one side finds it, armies aside. It seldom changes, so ways over it are remembered."""

    board: Board
    closed: frozenset[Territory]
    has_cracks: bool
    portals: tuple[Territory, ...]
    own_portal: Territory
    quakes: tuple[Territory, ...]


class Terrain(Struct, frozen=True):
    land: Land
    hostile: frozenset[Territory]
    halts: Set[Territory]
    """Where too few of the side's units pin the enemy for another to pass through."""


class Way(NamedTuple):
    cost: int
    path: tuple[Territory, ...]
    """From the start."""


def surplus(game: Realm, side: SideId, enemy: SideId, territory: Territory) -> int:
    """How many of the side's units may overrun the enemy."""
    own, theirs = game.sides[side].armies, game.sides[enemy].armies
    return sum(own.get(territory, ())) - sum(theirs.get(territory, ()))


def terrain_of(game: Realm, side: SideId, enemies: Mapping[Territory, SideId]) -> Terrain:
    hostile = frozenset(enemies)
    halts = set(hostile)
    for at in hostile.intersection(game.sides[side].armies):
        if surplus(game, side, enemies[at], at) >= 0:
            halts.remove(at)
    land = _land(
        game.board,
        closed_to(game, side),
        game.rules.has_cracks,
        game.portals,
        game.own_portals.get(side, ""),
        tuple(game.quakes.values()),
    )
    return Terrain(land, hostile, halts)


def ways_from(terrain: Terrain, start: Territory, gait: Gait, points: int) -> Mapping[Territory, Way]:
    """The cheapest way to each territory within reach. It ends where the enemy would stop it."""
    land, halts = terrain.land, terrain.hostile if gait == "escorted" else terrain.halts
    ways, crossed = _open_ways(land, start, gait, points)
    return ways if crossed.isdisjoint(halts) else _ways(land, start, gait, points, crossed & halts)


_land = lru_cache(maxsize=1 << 7)(Land)


@lru_cache(maxsize=1 << 11)
def _open_ways(
    land: Land, start: Territory, gait: Gait, points: int
) -> tuple[Mapping[Territory, Way], frozenset[Territory]]:
    """With no enemy, and the territories that they could pass through: enemies elsewhere change nothing."""
    ways = _ways(land, start, gait, points, frozenset())
    return ways, frozenset(at for at, way in ways.items() if way.cost < points)


@lru_cache(maxsize=1 << 11)
def _ways(
    land: Land, start: Territory, gait: Gait, points: int, halts: frozenset[Territory]
) -> Mapping[Territory, Way]:
    ways = {start: Way(0, (start,))}
    for spent in range(points):
        for here, (cost, path) in list(ways.items()):
            if cost != spent or here in halts:
                continue
            for near, step in _steps(land, here, gait):
                total = spent + step + (near in land.quakes and gait != "fly")
                is_better = near not in ways or total < ways[near].cost
                if is_better and total <= points and near not in land.closed:
                    ways[near] = Way(total, (*path, near))
    del ways[start]
    return ways


def _steps(land: Land, here: Territory, gait: Gait) -> Iterator[tuple[Territory, int]]:
    board = land.board
    if gait != "escorted":
        if land.own_portal:
            yield land.own_portal, 1
        if here in land.portals:
            yield from ((portal, 1) for portal in land.portals)
    if gait == "fly":
        yield from ((near, 1) for near in board.adjacent[here])
    else:
        for near in board.on_foot[here]:
            yield near, CRACK_COST if land.has_cracks and board.crosses_tiles(here, near) else 1
