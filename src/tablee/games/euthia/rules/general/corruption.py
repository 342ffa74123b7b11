"""Corrupted elementals spreading from a Tower (S-20, S-21)."""

from collections.abc import Collection

from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.general.compass import by_compass
from tablee.games.euthia.rules.land import alter, distances, hexes_of
from tablee.games.euthia.state import World


def corrupt_nearest(game: World, tower: Hex, count: int, sites: Collection[str]) -> None:
    away, heroes = distances(game, tower), {hero.hex for hero in game.heroes}
    candidates = [
        each for each in hexes_of(game, sites) if each not in heroes and not game.land[each].corrupted
    ]

    def rank(place: Hex) -> tuple[int, bool]:
        return away[place], game.land[place].site != "dragonslayers"

    while count and candidates:
        best = min(map(rank, candidates))
        nearest = [each for each in candidates if rank(each) == best]
        # A tie needs no compass when there are figures enough for all.
        place = nearest[0] if len(nearest) <= count else by_compass(game, nearest)
        candidates.remove(place)
        count -= 1
        alter(game, place, corrupted=True)
        game.emit("corrupted", "S-20", hex=place, site=game.land[place].site, distance=away[place])
