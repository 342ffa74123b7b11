"""The few activations that are worth a search, out of the hundreds that a unit could make."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tablee.games.homm3.bot.orders import Orders
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.activation import DEFEND, END
from tablee.games.homm3.rules.board import GRID, adjacent, army
from tablee.games.homm3.rules.units import is_ranged
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.hexes import Hex


class Manoeuvre(NamedTuple):
    moves: tuple[str, ...]
    rating: float
    """As `greedy` sees it."""
    attacks: bool


def manoeuvres(game: Heroes, unit: Unit, choices: Sequence[Pick]) -> list[Manoeuvre]:
    """An attack on each enemy in reach, and a few places to wait in. The best rated come first."""
    orders = Orders(game, unit)
    stops = [unit.hex, *(choice.hex for choice in choices if choice.verb == "move")]

    def by_way_of(hex: Hex, order: Pick, rating: float) -> Manoeuvre:
        way = () if hex == unit.hex else (pick("move", hex=hex).id,)
        return Manoeuvre((*way, order.id), rating - orders.toll(hex), order.verb == "attack")

    found = []
    for enemy in army(game, 1 - unit.seat):
        attack = pick("attack", unit=enemy.id)
        origins = [unit.hex] * (attack in choices)
        origins += [hex for hex in stops[1:] if adjacent(hex, enemy.hex) and not orders.shoots]
        rated = {hex: by_way_of(hex, attack, orders.attack(enemy, hex)) for hex in origins}
        if ranked := sorted(rated, key=lambda hex: -rated[hex].rating):
            found += [rated[ranked[0]], rated[min(ranked, key=_from_shooters(game, unit))]]
    rest = DEFEND if DEFEND in choices else END
    waits = {hex: by_way_of(hex, rest, orders.wait(hex)) for hex in stops}
    ranked = sorted(waits, key=lambda hex: -waits[hex].rating)
    found += [waits[min(ranked, key=wish)] for wish in _wishes(orders)]
    return sorted(dict.fromkeys(found), key=lambda each: -each.rating)


def _from_shooters(game: Heroes, unit: Unit) -> Callable[[Hex], float]:
    """The hexes beside an enemy shooter come first, then those nearest the unit's friends."""
    shooters = [enemy.hex for enemy in army(game, 1 - unit.seat) if is_ranged(game, enemy)]
    friends = [friend.hex for friend in army(game, unit.seat) if friend is not unit]
    return lambda hex: (
        sum(GRID.distance(hex, each) for each in friends)
        - 100 * sum(adjacent(hex, each) for each in shooters)
    )


def _wishes(orders: Orders) -> Iterator[Callable[[Hex], float]]:
    """Ways to choose where to wait. Each takes its least, and of equals the best rated."""
    enemies = [enemy.hex for enemy in orders.enemies]
    friends = [friend.hex for friend in army(orders.game, orders.unit.seat) if friend is not orders.unit]
    yield lambda hex: 0
    yield orders.danger
    if not orders.shoots:
        yield lambda hex: max(2, min(GRID.distance(hex, each) for each in enemies))
        yield lambda hex: sum(GRID.distance(hex, each) for each in friends)
    yield lambda hex: -min(GRID.distance(hex, each) for each in enemies)
