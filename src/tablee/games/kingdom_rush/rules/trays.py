"""Trays on the map: what covers them, and which spaces they fill (K-2, K-18)."""

from tablee.engine.events import Value
from tablee.games.kingdom_rush.backs import portal_level
from tablee.games.kingdom_rush.layout import reinforced
from tablee.games.kingdom_rush.rules.marching import priority
from tablee.games.kingdom_rush.state import OFF_MAP, Hero, Kingdom, Tray, TrayId
from tablee.kit.polyominoes import Cells
from tablee.kit.squares import Square, SquareSet


def find_tray(game: Kingdom, id: TrayId) -> Tray | None:
    """None once it has left the map."""
    for tray in game.trays:
        if tray.id == id:
            return tray
    return None


def tray_by_id(game: Kingdom, id: TrayId) -> Tray:
    tray = find_tray(game, id)
    assert tray is not None
    return tray


def trays_at(game: Kingdom, space: Square) -> list[Tray]:
    return [tray for tray in game.trays if tray.space == space]


def heroes_on(game: Kingdom, tray: Tray) -> list[Hero]:
    return [] if tray.below else [hero for hero in game.heroes if hero.block and hero.space == tray.space]


def covered(game: Kingdom, tray: Tray) -> Cells:
    cells = tray.damaged | tray.soldiers | tray.portal_tile
    for hero in game.heroes:
        if hero.block and hero.space == tray.space and not tray.below:
            cells |= hero.block
    return cells


def visible(game: Kingdom, tray: Tray) -> Cells:
    """Its uncovered enemies."""
    return tray.layout.enemies & ~covered(game, tray)


def filled(game: Kingdom) -> SquareSet:
    """The spaces with a tray or a figure other than a hero."""
    spaces = 0 if game.escort == OFF_MAP else 1 << game.escort
    for tray in game.trays:
        spaces |= 1 << tray.space
    return spaces


def soldiers_left(game: Kingdom) -> int:
    return game.pack.tokens.soldiers - sum([tray.soldiers.bit_count() for tray in game.trays])


def steps_to_exit(game: Kingdom, space: Square) -> int:
    """A space off the path is farther than any on it."""
    onward = game.board.onward
    return 1 + len(onward.get(space, onward))


def marching_order(game: Kingdom, tray: Tray) -> tuple[int, int, bool]:
    """A key that sorts trays as they are checked and activated (K-34, K-36, K-39).

    A horde beneath a flyer comes straight after it, whatever its own route (K-84).
    """
    top = next(each for each in trays_at(game, tray.space) if not each.below) if tray.below else tray
    return priority(steps_to_exit(game, tray.space), top.route, below=tray.below)


def horde_cells(game: Kingdom, card: str) -> str:
    """The card as this scenario, player count and difficulty reinforce it (K-114)."""
    horde, table = game.pack.hordes[card], game.setup.reinforcements
    counts = {"G": table.green, "Y": table.yellow, "R": table.red}.get(horde.back[-1])
    if portal_level(horde.back):
        counts = table.portal
    count = counts[len(game.players) - 1] - game.pack.difficulties[game.difficulty].relief if counts else 0
    return reinforced(horde.cells, *horde.reinforcements.split()[:count]) if count > 0 else horde.cells


def add_tray(game: Kingdom, card: str, space: Square, route: int, boss: str = "") -> Tray:
    cells = game.pack.lives[card].cells if boss else horde_cells(game, card)
    tray = Tray(game.next_tray, card, cells, space, route, boss)
    game.next_tray += 1
    game.trays.append(tray)
    return tray


def lift(game: Kingdom, tray: Tray) -> None:
    """Take it off its space, which uncovers any horde beneath."""
    for other in trays_at(game, tray.space):
        other.below = False


def remove(game: Kingdom, tray: Tray) -> None:
    lift(game, tray)
    game.trays.remove(tray)


def clear_tiles(tray: Tray) -> None:
    tray.tiles, tray.damaged = (), 0


def describe(tray: Tray) -> dict[str, Value]:
    """How an event names it, so that its line still reads once the tray has gone."""
    return {"tray": tray.id, "card": tray.card, "space": tray.space}
