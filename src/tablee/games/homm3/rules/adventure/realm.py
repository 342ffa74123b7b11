"""What a player has in an Adventure. Nothing here acts."""

from collections.abc import Mapping

from tablee.games.homm3.pack import Building, Resources, Tier, UnitCard
from tablee.games.homm3.state import Adventure, Heroes, Realm, Unit


def adventure_of(game: Heroes) -> Adventure:
    assert game.adventure
    return game.adventure


def realm_of(game: Heroes, seat: int) -> Realm:
    return adventure_of(game).realms[seat]


def is_adventuring(game: Heroes) -> bool:
    return game.adventure is not None and not game.adventure.is_over


def units_of(game: Heroes, seat: int) -> list[Unit]:
    return [unit for unit in game.units if unit.seat == seat]


def built(game: Heroes, seat: int, kind: str) -> list[Building]:
    return [each for id in game.players[seat].buildings if (each := game.pack.buildings[id]).kind == kind]


def dwellings(game: Heroes, seat: int) -> list[Tier]:
    return [dwelling.tier for dwelling in built(game, seat, "dwelling") if dwelling.tier]


def income(game: Heroes, seat: int) -> Resources:
    steps = realm_of(game, seat).income
    return Resources(**{name: track[steps[name]] for name, track in game.pack.economy.income.items()})


def cube_uses(game: Heroes, seat: int) -> list[str]:
    """What the seat can buy with a cube that it has."""
    player = game.players[seat]
    if not player.cubes:
        return []
    return [use for id in player.buildings for use in game.pack.buildings[id].cube_buys]


def by_faction(components: Mapping[str, UnitCard | Building]) -> dict[str, list[str]]:
    factions = dict.fromkeys(each.faction for each in components.values())
    return {name: [id for id, each in components.items() if each.faction == name] for name in factions}
