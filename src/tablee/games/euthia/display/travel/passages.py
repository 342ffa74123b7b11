"""What entering a hex would do to a hero, as far as anyone can see (E-21)."""

from typing import NamedTuple

from tablee.games.euthia.hexes import Hex, is_abroad, tiles_touching
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.land import forces_combat, powers_at
from tablee.games.euthia.rules.movement import FIRE_WOUNDS, water_healing
from tablee.games.euthia.rules.territory import open_positions
from tablee.games.euthia.scenarios.arcane_dimension.dimension import POWER_WOUNDS, is_under_power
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
    reveals: tuple[Hex, ...]
    """The anchors of the tiles to come that touch it."""

    @property
    def wounds(self) -> int:
        return sum(harm.wounds for harm in self.harms)


def passage(game: World, seat: int, place: Hex) -> Passage:
    if is_abroad(place):
        hidden = game.story(Arcana).hidden
        power = (Harm(POWER_WOUNDS, "arcane_power", "S-148"),) * is_under_power(game, seat, place)
        return Passage(0, power, False, False, tuple(at for at in tiles_touching(place) if at in hidden))
    powers = powers_at(game, place)
    harms = [Harm(FIRE_WOUNDS * powers.count("fire"), "fire", "E-39")]
    harms += [Harm(each.wounds, each.cause, each.rule) for each in game.rules.hazards(game, place, powers)]
    return Passage(
        water_healing(game, place, powers),
        tuple(harm for harm in harms if harm.wounds),
        place in game.cemeteries,
        forces_combat(game.land[place]),
        tuple(open_positions(game, place)),
    )
