"""Where units can walk, and at what cost (C-20 to C-22, C-48, C-49, C-59, C-60)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from tablee.games.clash_of_rage.board import Board, Territory
from tablee.games.clash_of_rage.rules.control import closed_to, troops_at
from tablee.games.clash_of_rage.state import Realm, SideId

Gait = Literal["walk", "fly", "escorted"]
CRACK_COST = 2


class Terrain(NamedTuple):
    """The map as one side finds it."""

    board: Board
    closed: frozenset[Territory]
    hostile: frozenset[Territory]
    halts: frozenset[Territory]
    """Where too few of the side's units pin the enemy for another to pass through."""
    has_cracks: bool
    portals: tuple[Territory, ...]
    own_portal: Territory
    quakes: tuple[Territory, ...]


class Way(NamedTuple):
    cost: int
    path: tuple[Territory, ...]
    """From the start."""


def surplus(game: Realm, side: SideId, enemy: SideId, territory: Territory) -> int:
    """How many of the side's units may overrun the enemy."""
    return sum(troops_at(game, side, territory)) - sum(troops_at(game, enemy, territory))


def terrain_of(game: Realm, side: SideId, enemies: Mapping[Territory, SideId]) -> Terrain:
    own = game.sides[side].armies
    return Terrain(
        game.board,
        closed_to(game, side),
        frozenset(enemies),
        frozenset(at for at, enemy in enemies.items() if at not in own or surplus(game, side, enemy, at) < 0),
        game.rules.has_cracks,
        game.portals,
        game.own_portals.get(side, ""),
        tuple(game.quakes.values()),
    )


def _steps(terrain: Terrain, here: Territory, gait: Gait) -> Iterator[tuple[Territory, int]]:
    board = terrain.board
    if gait != "escorted":
        if terrain.own_portal:
            yield terrain.own_portal, 1
        if here in terrain.portals:
            yield from ((portal, 1) for portal in terrain.portals)
    if gait == "fly":
        yield from ((near, 1) for near in board.adjacent[here])
    else:
        for near in board.on_foot[here]:
            yield near, CRACK_COST if terrain.has_cracks and board.crosses_tiles(here, near) else 1


@lru_cache(maxsize=1 << 9)
def ways_from(terrain: Terrain, start: Territory, gait: Gait, points: int) -> Mapping[Territory, Way]:
    """The cheapest way to each territory within reach. It ends where the enemy would stop it."""
    halts = terrain.hostile if gait == "escorted" else terrain.halts
    ways = {start: Way(0, (start,))}
    for spent in range(points):
        for here, (cost, path) in list(ways.items()):
            if cost != spent or (here in halts and here != start):
                continue
            for near, step in _steps(terrain, here, gait):
                total = spent + step + (near in terrain.quakes and gait != "fly")
                is_better = near not in ways or total < ways[near].cost
                if is_better and total <= points and near not in terrain.closed:
                    ways[near] = Way(total, (*path, near))
    del ways[start]
    return ways
