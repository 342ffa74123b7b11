"""What the schema cannot say of a pack. Each fault would stop a game, or silently change its rules."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING

from tablee.games.clash_of_rage.board import BUILDINGS, board_of, parts_of, steps_from
from tablee.games.clash_of_rage.troops import TYPES

if TYPE_CHECKING:
    from tablee.games.clash_of_rage.pack import Pack
    from tablee.kit.hexes import Offset

PLAYERS = (2, 3, 4)
CHAPTERS = ("standard", *map(str, range(1, 16)))
WITH_A_HUB = ("1", "3", "15")
FINAL_BATTLE = "15"
LEAST_FIGURES = 12
"""Three on each building of a tile, once Zombify has withheld one of each type (C-75, C-83)."""
LEAST_ELVES = 2
"""Of each type, for Esméril."""
MOST_GROUPS = 16 * 16 * 16 * 2
"""Those that could leave a territory which holds Vasconis and 15 Elves of each type."""


def first_fault(pack: Pack) -> str | None:
    """Each check relies on those before it."""
    checks = (_sides, _tactics, _equipment, _tiles, _places, _paths, _setups, _garrisons)
    return next((fault for check in checks for fault in check(pack)), None)


def _sides(pack: Pack) -> Iterator[str]:
    if len(pack.clans) < max(PLAYERS):
        yield f"There are {len(pack.clans)} clans, and {max(PLAYERS)} players need one each"
    for name, clan in pack.clans.items():
        figures = [unit.figures for unit in clan.units]
        if sum(figures) < LEAST_FIGURES:
            yield f"The clan {name} has {sum(figures)} figures, and the final battle needs {LEAST_FIGURES}"
        # A group may also take up to two automatons, and the Prisoner.
        if prod(count + 1 for count in figures) * 3 * 2 > MOST_GROUPS:
            yield f"The clan {name} has too many figures for every group of them to be offered"
    for unit in pack.elves.units:
        if unit.figures < LEAST_ELVES:
            yield f"The Elves have {unit.figures} {unit.name}, and Esméril needs {LEAST_ELVES}"
    if prod(unit.figures + 1 for unit in pack.elves.units) * 2 > MOST_GROUPS:
        yield "The Elves have too many figures for every group of them to be offered"


def _tactics(pack: Pack) -> Iterator[str]:
    if not pack.tactics:
        yield "There is no tactic card"
    first_with: dict[int, tuple[str, str]] = {}
    for name, tactic in pack.tactics.items():
        for clan in sorted(tactic.initiative.keys() - pack.clans):
            yield f"The tactic {name} has an initiative for {clan}, which is not a clan"
        for clan in sorted(pack.clans.keys() - tactic.initiative):
            yield f"The tactic {name} has no initiative for the clan {clan}"
        for clan, number in tactic.initiative.items():
            rival, card = first_with.setdefault(number, (clan, name))
            if rival != clan:
                yield f"The initiative {number} is on both the {card} of {rival} and the {name} of {clan}"


def _equipment(pack: Pack) -> Iterator[str]:
    for name, card in pack.equipment.items():
        if not card.legendary and not card.price:
            yield f"The card {name} has no price, and is not legendary"
    legendaries = sum(card.copies for card in pack.equipment.values() if card.legendary)
    if legendaries < len(TYPES):
        yield f"There are {legendaries} legendaries, and the final battle needs {len(TYPES)}"


def _tiles(pack: Pack) -> Iterator[str]:
    for name, tile in pack.tiles.items():
        if len({tile.city, tile.forge, tile.stone}) < len(BUILDINGS):
            yield f"The tile {name} has two buildings on one territory"
    for name, layout in pack.layouts.items():
        for placed in layout.tiles:
            if placed.tile not in pack.tiles:
                yield f"The layout {name} uses the tile {placed.tile}, which does not exist"


def _places(pack: Pack) -> Iterator[str]:
    for name, layout in pack.layouts.items():
        taken: dict[Offset, str] = {}
        for part, place, _ in parts_of(pack, layout):
            if place in taken:
                yield f"In the layout {name}, {taken[place]} and {part} overlap at {list(place)}"
            taken[place] = part


def _paths(pack: Pack) -> Iterator[str]:
    """Bastions and Esméril are closed, so no path may depend on them."""
    for name in pack.layouts:
        board = board_of(pack, name)
        open_land = board.all("plain", *BUILDINGS)
        links = {at: board.on_foot[at] if at in open_land else () for at in board.ground}
        reached = steps_from(open_land[0], links)
        for at in sorted(board.ground.keys() - reached):
            start, end = list(board.places[open_land[0]]), list(board.places[at])
            yield f"In the layout {name}, no one can walk from {start} to {end} without the hub or a Bastion"


def _setups(pack: Pack) -> Iterator[str]:
    for key in sorted(pack.setups.keys() ^ CHAPTERS):
        yield f"The set-up {key} {'is missing' if key in CHAPTERS else 'is that of no scenario'}"
    for key, setup in pack.setups.items():
        for players in PLAYERS:
            name = setup.layout(players)
            if (layout := pack.layouts.get(name)) is None:
                yield f"The set-up {key} needs the layout {name}, which does not exist"
            elif len(layout.tiles) != players:
                yield f"The layout {name} has {len(layout.tiles)} tiles, and needs one for each player"
            elif layout.hub is None and key in WITH_A_HUB:
                yield f"The set-up {key} needs a hub, and the layout {name} has none"


def _garrisons(pack: Pack) -> Iterator[str]:
    bag = sum(unit.figures for unit in pack.elves.units)
    for key, setup in pack.setups.items():
        allowed = () if key == FINAL_BATTLE else (*BUILDINGS, "hub")
        for ground in (ground for ground, count in setup.elves.items() if count and ground not in allowed):
            yield f"The set-up {key} cannot have Elves on each {ground}"
        board = board_of(pack, setup.layout(max(PLAYERS)))
        if (needed := sum(setup.elves.get(ground, 0) for ground in board.ground.values())) > bag:
            yield f"The set-up {key} needs {needed} Elves, and the bag holds {bag}"
