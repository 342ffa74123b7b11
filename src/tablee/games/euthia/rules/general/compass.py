"""The compass (S-9, S-10)."""

from collections.abc import Sequence

from tablee.games.euthia.hexes import Hex, bearing
from tablee.games.euthia.rules.decks import flip
from tablee.games.euthia.state import World

POINTS = ("north", "east", "south", "west")


def farthest(candidates: Sequence[Hex], first: str, clockwise: bool) -> Hex:
    def reach(place: Hex) -> list[int]:
        east, south = bearing(place)
        towards, start = (-south, east, south, -east), POINTS.index(first)
        return [towards[(start + turn * (1 if clockwise else -1)) % len(POINTS)] for turn in range(2)]

    return max(candidates, key=reach)


def by_compass(game: World, candidates: Sequence[Hex]) -> Hex:
    if len(candidates) == 1:
        return candidates[0]
    tile = game.pack.compass[flip(game, "compass")]
    place = farthest(candidates, tile.first, tile.clockwise)
    game.emit("compass", "S-9", first=tile.first, clockwise=int(tile.clockwise), n=len(candidates), hex=place)
    return place
