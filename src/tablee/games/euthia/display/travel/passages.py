"""What entering a hex would do to a hero, as far as anyone can see (E-21)."""

from typing import NamedTuple

from tablee.games.euthia.hexes import Hex, is_abroad, tiles_touching
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.land import forces_combat
from tablee.games.euthia.rules.movement import FIRE_WOUNDS, water_healing
from tablee.games.euthia.rules.territory import open_positions
from tablee.games.euthia.scenarios.arcane_dimension.dimension import POWER_WOUNDS, is_under_power
from tablee.games.euthia.scenarios.fog import SPYGLASS, FogOfNecromancy
from tablee.games.euthia.state import World


class Harm(NamedTuple):
    wounds: int
    cause: str
    rule: str


class Passage(NamedTuple):
    healing: int
    harms: tuple[Harm, ...]
    is_grave: bool
    is_guarded: bool
    reveals: int
    """How many tiles."""


def passage(game: World, seat: int, place: Hex, powers: list[str]) -> Passage:
    if is_abroad(place):
        hidden = game.story(Arcana).hidden
        power = (Harm(POWER_WOUNDS, "arcane_power", "S-148"),) * is_under_power(game, seat, place)
        return Passage(0, power, False, False, sum(at in hidden for at in tiles_touching(place)))
    harms = [Harm(FIRE_WOUNDS * powers.count("fire"), "fire", "E-39")] if "fire" in powers else []
    for each in game.rules.hazards(game, place, powers):
        if each.wounds:
            harms.append(Harm(each.wounds, each.cause, each.rule))
    return Passage(
        water_healing(game, seat, place, powers),
        tuple(harms),
        place in game.cemeteries,
        forces_combat(game.land[place]),
        _tiles_revealed(game, seat, place),
    )


def _tiles_revealed(game: World, seat: int, place: Hex) -> int:
    tiles = len(open_positions(game, place))
    if tiles and isinstance(game.rules, FogOfNecromancy):
        tiles = min(tiles, game.heroes[seat].tokens.get(SPYGLASS, 0))
    return min(tiles, len(game.stack))
