"""What the schema cannot say of a pack. Each fault would stop a game, or silently change its rules."""

from collections.abc import Iterator
from math import prod

from tablee.games.clash_of_rage.board import (
    BUILDINGS,
    RIFT_DISTANCE,
    RIFTS_EACH,
    Board,
    parts_of,
    steps_from,
)
from tablee.games.clash_of_rage.pack import PLAYERS, Clan, Layout, Pack, Setup
from tablee.games.clash_of_rage.tables import CHAPTERS, HUBS, TABLES
from tablee.games.clash_of_rage.troops import TYPES
from tablee.kit.content import Fault, Place, fault, table_faults
from tablee.kit.hexes import Offset

BURNING_RIFTS, FINAL_BATTLE = "14", "15"
LEAST_FIGURES = 12
"""Three on each building of a tile, once Zombify has withheld one of each type (C-75, C-83)."""
LEAST_ELVES = 2
"""Of each type, for Esméril."""
MOST_GROUPS = 16 * 16 * 16 * 2
"""Those that could leave a territory which holds Vasconis and 15 Elves of each type."""


def faults(pack: Pack) -> Iterator[Fault]:
    yield from table_faults(pack, TABLES, {})
    yield from _sides(pack)
    yield from _tactics(pack)
    yield from _equipment(pack)
    spoilt = {
        id for id, tile in pack.tiles.items() if len({tile.city, tile.forge, tile.stone}) < len(BUILDINGS)
    }
    yield from (fault("tiles", id, "city", "two_buildings") for id in sorted(spoilt))
    boards = {}
    for id, layout in pack.layouts.items():
        if all(each.tile in pack.tiles and each.tile not in spoilt for each in layout.tiles):
            if overlaps := list(_overlaps(pack, id, layout)):
                yield from overlaps
            else:
                boards[id] = Board(pack, layout)
                yield from _paths(pack, id, boards[id])
    for id, setup in pack.setups.items():
        if (chapter := pack.base_of(id)) in CHAPTERS:
            yield from _layouts(pack, id, setup, chapter, boards)
            yield from _garrisons(pack, id, setup, chapter, boards)


def _figures(pack: Pack, side: Clan) -> list[int]:
    """Nothing, if a type is missing."""
    found = [pack.units[id].figures for id in side.units if id in pack.units]
    return found if len(found) == len(TYPES) else []


def _sides(pack: Pack) -> Iterator[Fault]:
    if not max(PLAYERS) <= len(pack.clans) <= MOST_GROUPS:
        yield fault("clans", "", "", "clans", n=len(pack.clans), least=max(PLAYERS), most=MOST_GROUPS)
    for table in ("clans", "elves"):
        for id, side in pack.rows(table).items():
            figures = _figures(pack, side)
            if len(set(side.units)) < len(TYPES):
                yield fault(table, id, "units", "same_types")
            # A clan's group may also take two automatons and the Prisoner; that of the Elves, Vasconis.
            if prod(count + 1 for count in figures) * (6 if id else 2) > MOST_GROUPS:
                yield fault(table, id, "units", f"many_figures.{table}", figures=tuple(figures))
            if id and figures and sum(figures) < LEAST_FIGURES:
                yield fault(table, id, "units", "few_figures", n=sum(figures), least=LEAST_FIGURES)
    for id in pack.elves.units:
        if id in pack.units and pack.units[id].figures < LEAST_ELVES:
            yield fault("units", id, "figures", "few_elves", least=LEAST_ELVES)


def _tactics(pack: Pack) -> Iterator[Fault]:
    first_with: dict[int, tuple[str, str]] = {}
    for id, tactic in pack.tactics.items():
        if not tactic.initiative:
            yield fault("tactics", id, "initiative", "no_clan")
        for clan, number in tactic.initiative.items():
            rival, card = first_with.setdefault(number, (clan, id))
            if rival != clan:
                yield fault(
                    "tactics", id, ("initiative", clan), "initiative", n=number, card=card, clan=rival
                )
    served = {clan for tactic in pack.tactics.values() for clan in tactic.initiative}
    yield from (fault("clans", id, "", "no_tactic", id=id) for id in pack.clans if id not in served)


def _equipment(pack: Pack) -> Iterator[Fault]:
    for id, card in pack.equipment.items():
        if not card.legendary and not card.price:
            yield fault("equipment", id, "price", "no_price")
    legendaries = sum(card.copies for card in pack.equipment.values() if card.legendary)
    if legendaries < len(TYPES):
        yield fault("equipment", "", "legendary", "few_legendaries", n=legendaries, least=len(TYPES))


def _overlaps(pack: Pack, id: str, layout: Layout) -> Iterator[Fault]:
    """One for each part that lies on an earlier one."""
    taken: set[Offset] = set()
    clashes: dict[Place, Offset] = {}
    for part, place, _ in parts_of(pack, layout):
        if place in taken:
            clashes.setdefault(part, place)
        taken.add(place)
    return (fault("layouts", id, part, "overlap", q=q, r=r) for part, (q, r) in clashes.items())


def _paths(pack: Pack, id: str, board: Board) -> Iterator[Fault]:
    """Bastions and Esméril are closed, so no path may depend on them."""
    open_land = board.all("plain", *BUILDINGS)
    links = {at: board.on_foot[at] if at in open_land else () for at in board.ground}
    if cut_off := sorted(board.ground.keys() - steps_from(open_land[0], links)):
        parts = {place: part for part, place, _ in parts_of(pack, pack.layouts[id])}
        yield fault(
            "layouts", id, parts[board.places[cut_off[0]]], "cut_off", start=open_land[0], end=cut_off[0]
        )


def _layouts(pack: Pack, id: str, setup: Setup, chapter: str, boards: dict[str, Board]) -> Iterator[Fault]:
    for rank, (players, name) in enumerate(zip(PLAYERS, setup.layouts, strict=True)):
        layout, place = pack.layouts.get(name), ("layouts", rank)
        if layout is None:
            continue
        if len(layout.tiles) != players:
            yield fault("setups", id, place, "tile_count", layout=name, n=len(layout.tiles), players=players)
        elif (layout.hub is not None) != (chapter in HUBS):
            yield fault("setups", id, place, "no_hub" if layout.hub is None else "idle_hub", layout=name)
        elif chapter == BURNING_RIFTS and players > 2 and name in boards and not _has_room(boards[name]):
            yield fault(
                "setups", id, place, "no_room", layout=name, n=RIFTS_EACH * players, far=RIFT_DISTANCE
            )


def _has_room(board: Board) -> bool:
    """For all the rifts, whichever Bastion is the last to place its own."""
    return all(
        sum(far >= RIFT_DISTANCE and at not in board.sites for at, far in board.distances[site].items())
        >= RIFTS_EACH * len(board.sites)
        for site in board.sites
    )


def _garrisons(pack: Pack, id: str, setup: Setup, chapter: str, boards: dict[str, Board]) -> Iterator[Fault]:
    for ground, count in setup.elves.items():
        if chapter == FINAL_BATTLE or (ground == "hub" and chapter not in HUBS):
            yield fault("setups", id, ("elves", ground), "no_garrison", n=count)
    if (board := boards.get(setup.layout(max(PLAYERS)))) and (bag := sum(_figures(pack, pack.elves))):
        needed = sum(count * len(board.all(ground)) for ground, count in setup.elves.items())
        if needed > bag:
            yield fault("setups", id, "elves", "empty_bag", n=needed, bag=bag)
