"""Who stands where, and who holds what (C-3 to C-5)."""

from collections.abc import Iterable

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.pack import Ground, Sheet
from tablee.games.clash_of_rage.rules.special import rewards_of
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import NO_TROOPS, TYPES, VASCONIS, Troops, minus, plus, troops_of


def sheet_of(game: Realm, side: SideId) -> Sheet:
    return game.pack.sheet(game.sides[side].clan)


def troops_at(game: Realm, side: SideId, territory: Territory) -> Troops:
    return game.sides[side].armies.get(territory, NO_TROOPS)


def add_units(game: Realm, side: SideId, territory: Territory, troops: Troops) -> None:
    if any(troops):
        game.sides[side].armies[territory] = plus(troops_at(game, side, territory), troops)


def remove_units(game: Realm, side: SideId, territory: Territory, troops: Troops) -> None:
    armies = game.sides[side].armies
    armies[territory] = minus(armies[territory], troops)
    if not any(armies[territory]):
        del armies[territory]


def add_automatons(game: Realm, side: SideId, territory: Territory, count: int) -> None:
    automatons = game.sides[side].automatons
    if total := automatons.pop(territory, 0) + count:
        automatons[territory] = total


def move_army(
    game: Realm, side: SideId, source: Territory, to: Territory, troops: Troops, automatons: int
) -> None:
    remove_units(game, side, source, troops)
    add_units(game, side, to, troops)
    if game.sides[side].automatons:
        add_automatons(game, side, source, -automatons)
        add_automatons(game, side, to, automatons)


def scrap_lone_automatons(game: Realm) -> None:
    for side in game.side_ids:
        for territory in [
            each for each in game.sides[side].automatons if each not in game.sides[side].armies
        ]:
            count = game.sides[side].automatons.pop(territory)
            game.emit(
                "automatons_scrapped", "C-52", side=side, at=territory, count=count, chapter=game.chapter
            )


def enemies_of(game: Realm, side: SideId) -> dict[Territory, SideId]:
    """Where the other sides have units."""
    enemies: dict[Territory, SideId] = {}
    for other in game.side_ids:
        if other != side:
            enemies |= dict.fromkeys(game.sides[other].armies, other)
    return enemies


def controller(game: Realm, territory: Territory) -> SideId | None:
    """An attacked territory still belongs to the defender."""
    present = [side for side in game.side_ids if territory in game.sides[side].armies]
    if len(present) > 1:
        present.remove(game.mover)
    return present[0] if present else None


def controllers(game: Realm) -> dict[Territory, SideId]:
    """The same, for every territory that is held."""
    return dict.fromkeys(game.sides[game.mover].armies, game.mover) | enemies_of(game, game.mover)


def holdings(game: Realm, side: SideId, *grounds: Ground) -> list[Territory]:
    """The territories of these kinds that the side controls."""
    ground = game.board.ground
    return [at for at in game.sides[side].armies if ground[at] in grounds and controller(game, at) == side]


def quiet_territories(game: Realm, side: SideId) -> list[Territory]:
    """The side's Bastion, and what it holds that is not attacked."""
    enemies, own = enemies_of(game, side), game.sides[side]
    return sorted({own.bastion, *own.armies}.difference(enemies, [""]))


def empty_territories(game: Realm) -> list[Territory]:
    taken = {game.prisoner}.union(*(side.armies for side in game.sides))
    return [territory for territory in game.board.all("plain") if territory not in taken]


def closed_to(game: Realm, side: SideId) -> frozenset[Territory]:
    closed, by_rule = game.board.sites_but[game.sides[side].bastion], game.rules.closed(game)
    return closed.union(by_rule) if by_rule else closed


def refuges(game: Realm, side: SideId, among: Iterable[Territory]) -> list[Territory]:
    """Those that are free, or the side's own and not attacked."""
    barred = closed_to(game, side).union(enemies_of(game, side))
    return [territory for territory in among if territory not in barred]


def units_on_map(game: Realm, side: SideId) -> Troops:
    total = NO_TROOPS
    for troops in game.sides[side].armies.values():
        total = plus(total, troops)
    return total


def reserve(game: Realm, side: SideId) -> Troops:
    withheld = sum(reward.withheld_figures for reward in rewards_of(game, side))
    figures = [sheet_of(game, side).units[kind].figures - withheld for kind in TYPES]
    for rival in game.sides:
        for trophy in rival.trophies:
            figures[trophy.kind] -= trophy.owner == side
    figures.insert(VASCONIS, int(side == ELVES))
    return minus(troops_of(figures), units_on_map(game, side))


def available(game: Realm, side: SideId, wanted: Troops) -> Troops:
    """A unit that is missing from the reserve cannot be received."""
    return troops_of(list(map(min, wanted, reserve(game, side))))
