"""Gold, materials and valuables."""

from tablee.games.homm3.pack import Pack, Resources, Setup
from tablee.games.homm3.state import Heroes

RESOURCES = ("gold", "materials", "valuables")
NOTHING = Resources()


def added(a: Resources, b: Resources) -> Resources:
    return Resources(a.gold + b.gold, a.materials + b.materials, a.valuables + b.valuables)


def less(a: Resources, b: Resources) -> Resources:
    """No resource goes below 0."""
    return Resources(
        max(0, a.gold - b.gold), max(0, a.materials - b.materials), max(0, a.valuables - b.valuables)
    )


def covers(stock: Resources, cost: Resources) -> bool:
    return stock.gold >= cost.gold and stock.materials >= cost.materials and stock.valuables >= cost.valuables


def amounts(resources: Resources) -> dict[str, int]:
    return {name: getattr(resources, name) for name in RESOURCES}


def earn(game: Heroes, seat: int, gain: Resources, rule: str, cause: str) -> None:
    if gain.gold or gain.materials or gain.valuables:
        player = game.players[seat]
        player.stock = added(player.stock, gain)
        game.emit("earned", rule, seat=seat, cause=cause, **amounts(gain))


def pay(game: Heroes, seat: int, cost: Resources, key: str, rule: str, /, **args: int | str) -> None:
    """The event names the purchase, and holds its price."""
    player = game.players[seat]
    assert covers(player.stock, cost)
    player.stock = less(player.stock, cost)
    game.emit(key, rule, seat=seat, **args, **amounts(cost))


def starting_stock(pack: Pack, setup: Setup) -> Resources:
    """H-47."""
    extra = amounts(setup.extra_stock)
    return Resources(**{name: n + extra[name] for name, n in amounts(pack.economy.start).items()})
