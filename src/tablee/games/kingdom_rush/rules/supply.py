"""The tower supply, and the levels of a class (K-9, K-13, K-14, K-78)."""

from collections.abc import Callable, Container, Iterable
from typing import TypeVar

from tablee.games.kingdom_rush.pack import Pack, TowerClass
from tablee.games.kingdom_rush.state import Kingdom, Tower
from tablee.kit.content import per_pack

T = TypeVar("T")


@per_pack
def _by_level(pack: Pack) -> dict[tuple[TowerClass, int], list[str]]:
    cards: dict[tuple[TowerClass, int], list[str]] = {}
    for id, card in pack.towers.items():
        cards.setdefault((card.kind, card.level), []).append(id)
    return cards


@per_pack
def _next_levels(pack: Pack) -> dict[str, list[str]]:
    return {id: _by_level(pack).get((card.kind, card.level + 1), []) for id, card in pack.towers.items()}


def stock_supply(game: Kingdom) -> None:
    """Towers that the scenario does not allow stay in the box."""
    allowed = ("", *game.setup.branches)
    game.supply = {id: card.copies for id, card in game.pack.towers.items() if card.branch in allowed}


def in_stock(game: Kingdom, kind: TowerClass, level: int) -> list[str]:
    return [id for id in _by_level(game.pack).get((kind, level), ()) if game.supply.get(id)]


def upgrades_among(pack: Pack, stocked: Container[str], tower: str) -> list[str]:
    """What a passed card may become: itself, if no next level is allowed and in stock."""
    return [each for each in _next_levels(pack)[tower] if each in stocked] or [tower]


def take(game: Kingdom, tower: str) -> str:
    game.supply[tower] -= 1
    return tower


def swap(game: Kingdom, old: str, new: str) -> str:
    game.supply[old] += 1
    return take(game, new)


def demolish(game: Kingdom, tower: Tower, rule: str) -> None:
    """From its site back to the supply."""
    game.towers[:] = [each for each in game.towers if each is not tower]
    game.supply[tower.card] += 1
    game.emit("tower_lost", rule, seat=tower.seat, tower=tower.card, site=tower.site)


def downgrade_order(towers: Iterable[T], level: Callable[[T], int]) -> list[T]:
    """The lowest go first, so that the cards which they return can replace the next (K-79, K-100)."""
    return sorted(towers, key=level)


def downgrade(game: Kingdom, towers: list[Tower]) -> None:
    for tower in downgrade_order(towers, lambda tower: game.pack.towers[tower.card].level):
        card = game.pack.towers[tower.card]
        if lower := in_stock(game, card.kind, card.level - 1):
            game.emit(
                "tower_downgraded",
                "K-78",
                seat=tower.seat,
                tower=tower.card,
                becomes=lower[0],
                site=tower.site,
            )
            tower.card = swap(game, tower.card, lower[0])
        else:
            demolish(game, tower, "K-78")
