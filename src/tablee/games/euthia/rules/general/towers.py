"""The Towers of three scenarios, and the minions that are set round them."""

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, centre_of, tile_of
from tablee.games.euthia.pack.scenarios import Muster
from tablee.games.euthia.rules.general.cemeteries import dig_grave
from tablee.games.euthia.rules.land import alter, hexes_of, label_at
from tablee.games.euthia.rules.movement import Teleport
from tablee.games.euthia.state import World

TOWER_REACH = 4


def towers(game: World) -> dict[str, Hex]:
    """The centres of those revealed, by colour."""
    return {label_at(game, place): place for place in hexes_of(game, ("tower",))}


def centre_site(game: World, place: Hex) -> str:
    """What stands in the middle of this hex's tile."""
    centre = game.land.get(centre_of(place))
    return centre.site if centre else ""


def has_minions(game: World, place: Hex) -> bool:
    return any(game.land[each].monster for each in tile_of(place))


def place_minion(game: World, place: Hex, level: int, rule: str) -> None:
    """Any monster and loot there are gone (S-232)."""
    alter(game, place, monster=level, guard="figure", elite=0, loot="", trampled="")
    game.emit("minion_placed", rule, hex=place, level=level)


def muster(game: World, tower: Hex, spawns: Muster, rule: str) -> None:
    for place, spawn in zip(tile_of(tower), spawns, strict=True):
        if spawn == "cemetery":
            dig_grave(game, place)
        else:
            place_minion(game, place, int(spawn.removeprefix("minion")), rule)


def cast_out(game: World, seat: int) -> Step:
    """The teleport off a Tower. None leads to a Tower entered this turn, or the chain could be endless."""
    done = game.turn.done
    done.append(game.heroes[seat].hex)
    return Teleport(
        seat, TOWER_REACH, "order", tuple(place for place in towers(game).values() if place in done)
    )
