"""What a player has in an Adventure. Nothing here acts."""

from tablee.games.homm3.pack import Building, Resources, Tier
from tablee.games.homm3.state import Adventure, Heroes, Realm, Unit


def adventure_of(game: Heroes) -> Adventure:
    assert game.adventure
    return game.adventure


def realm_of(game: Heroes, seat: int) -> Realm:
    return adventure_of(game).realms[seat]


def units_of(game: Heroes, seat: int) -> list[Unit]:
    return [unit for unit in game.units if unit.seat == seat]


def built(game: Heroes, seat: int, kind: str) -> list[Building]:
    return [each for id in game.players[seat].buildings if (each := game.pack.buildings[id]).kind == kind]


def dwellings(game: Heroes, seat: int) -> list[Tier]:
    return [dwelling.tier for dwelling in built(game, seat, "dwelling") if dwelling.tier]


def income(game: Heroes, seat: int) -> Resources:
    steps = realm_of(game, seat).income
    return Resources(**{name: track[steps[name]] for name, track in game.pack.economy.income.items()})
