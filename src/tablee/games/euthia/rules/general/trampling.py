"""Behemoth's Half-life and Carcass tokens (S-23 to S-25)."""

from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.land import alter, mark_liberated
from tablee.games.euthia.state import World

CARCASS = "carcass"


def half_life_damage(health: int) -> int:
    return health // 2


def trample(game: World, place: Hex) -> None:
    ground = game.land[place]
    if not ground.monster:
        return
    if ground.trampled:
        alter(game, place, monster=0, loot="", trampled=CARCASS)
    else:
        alter(game, place, trampled="half_life")
    game.emit("trampled", "S-23", hex=place, level=ground.monster, token=game.land[place].trampled)


def take_carcass(game: World, seat: int, place: Hex) -> None:
    alter(game, place, trampled="")
    mark_liberated(game, seat, place)
    if game.rules.carcass_is_item:
        game.heroes[seat].sack.append(CARCASS)
    game.emit("carcass_taken", "S-25", seat=seat, hex=place, kept=int(game.rules.carcass_is_item))
