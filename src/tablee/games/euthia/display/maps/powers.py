"""The elementals' powers over the whole map at once (E-38)."""

from collections.abc import Mapping
from functools import lru_cache

from tablee.games.euthia.hexes import Hex, around
from tablee.games.euthia.rules.land import POWERS, elemental_of
from tablee.games.euthia.state import World


def powers_by_hex(game: World) -> Mapping[Hex, tuple[str, ...]]:
    """What `powers_at` gives, for each hex that any reaches."""
    sources = [
        (place, power)
        for place, ground in game.land.items()
        if (ground.corrupted or ground.site in POWERS)
        and (power := elemental_of(ground))
        and not game.rules.silences(game, place)
    ]
    return _spread(*sources)


@lru_cache(maxsize=1 << 9)
def _spread(*sources: tuple[Hex, str]) -> Mapping[Hex, tuple[str, ...]]:
    powers = dict(sources)
    reached = {each for source in powers for each in (source, *around(source))}
    return {
        place: tuple(powers[each] for each in (place, *around(place)) if each in powers) for place in reached
    }
