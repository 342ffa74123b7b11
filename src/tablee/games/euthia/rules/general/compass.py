"""The compass (S-9, S-10)."""

from collections.abc import Sequence

from tablee.games.euthia.hexes import Hex, bearing
from tablee.games.euthia.rules.decks import flip
from tablee.games.euthia.state import World

POINTS = ("north", "east", "south", "west")


def tie_break(first: str, clockwise: bool) -> str:
    """The next point along a tile's arrow."""
    return POINTS[(POINTS.index(first) + (1 if clockwise else -1)) % len(POINTS)]


def farthest(candidates: Sequence[Hex], first: str, clockwise: bool) -> Hex:
    axes = POINTS.index(first), POINTS.index(tie_break(first, clockwise))

    def reach(place: Hex) -> list[int]:
        east, south = bearing(place)
        return [(-south, east, south, -east)[axis] for axis in axes]

    return max(candidates, key=reach)


def by_compass(game: World, candidates: Sequence[Hex]) -> Hex:
    if len(candidates) == 1:
        return candidates[0]
    tile = game.pack.compass[flip(game, "compass")]
    place = farthest(candidates, tile.first, tile.clockwise)
    game.emit("compass", "S-9", first=tile.first, clockwise=int(tile.clockwise), n=len(candidates), hex=place)
    return place
