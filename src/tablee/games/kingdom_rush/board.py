"""A map as the rules use it: routes, sites and distances (K-1, K-119)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from string import ascii_lowercase

from tablee.games.kingdom_rush.pack import Map, Pack
from tablee.kit.bits import bit_set
from tablee.kit.content import per_pack
from tablee.kit.squares import STRIDE, Square, SquareSet, square

WHITE = -1
"""As a site's owner: anyone."""

ARROWS = {">": 1, "<": -1, "v": STRIDE, "^": -STRIDE}


@dataclass(frozen=True, eq=False, slots=True)
class Board:
    width: int
    height: int
    ground: SquareSet
    """The spaces that something can stand on: all but the tokens and the exit."""
    exit: Square
    tokens: dict[int, Square]
    routes: dict[int, tuple[Square, ...]]
    """By token, from its first space to the last before the exit."""
    onward: dict[Square, tuple[Square, ...]]
    """For each path space, those that follow it."""
    sites: dict[Square, int]
    """The owner of each."""
    sites_of: tuple[SquareSet, ...]
    """For each seat, its own and the white ones."""
    start: tuple[Square, ...]
    tracks: dict[str, tuple[Square, ...]]

    def route_through(self, space: Square) -> int:
        return min(token for token, route in self.routes.items() if space in route)


def board_of(pack: Pack, map_id: str, players: int) -> Board:
    """For no players, it has no sites but the white ones."""
    return boards(pack)(map_id, players)


@per_pack
def boards(pack: Pack) -> Callable[[str, int], Board]:
    """By map and player count."""
    return cache(partial(_read, pack))


def signs_of(drawing: Map) -> dict[Square, str]:
    return {square(x, y): sign for y, row in enumerate(drawing.rows) for x, sign in enumerate(row.split())}


def _read(pack: Pack, map_id: str, players: int) -> Board:
    drawing = pack.maps[map_id]
    signs = signs_of(drawing)
    ahead = {space: space + ARROWS[sign] for space, sign in signs.items() if sign in ARROWS}

    def route_from(space: Square) -> tuple[Square, ...]:
        return (space, *route_from(ahead[space])) if space in ahead else ()

    tokens = dict(sorted((int(sign), space) for space, sign in signs.items() if sign.isdigit()))
    (exit,) = (space for space, sign in signs.items() if sign == "X")
    letters = ascii_lowercase[: pack.teams[players].sites] if players else ""
    owners = {letter: n % players for n, letter in enumerate(letters)}
    owners["w"] = WHITE
    sites = {space: owners[sign] for space, sign in signs.items() if sign in owners}
    return Board(
        width=len(drawing.rows[0].split()),
        height=len(drawing.rows),
        ground=bit_set(signs) & ~bit_set((exit, *tokens.values())),
        exit=exit,
        tokens=tokens,
        routes={
            token: route_from(next(space + way for way in ARROWS.values() if space + way in ahead))
            for token, space in tokens.items()
        },
        onward={space: route_from(space)[1:] for space in ahead},
        sites=sites,
        sites_of=tuple(
            bit_set(each for each in sites if sites[each] in (seat, WHITE)) for seat in range(players)
        ),
        start=tuple(square(*place) for place in drawing.start),
        tracks={boss: tuple(square(*place) for place in track) for boss, track in drawing.tracks.items()},
    )
