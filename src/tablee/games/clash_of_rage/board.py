"""A layout of tiles as territories, with what stands on them and lies between them (C-1 to C-3)."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from string import ascii_uppercase
from typing import TYPE_CHECKING

from tablee.kit.content import Place, per_pack
from tablee.kit.hexes import Offset

if TYPE_CHECKING:
    from tablee.games.clash_of_rage.pack import Ground, Layout, Pack, Placement

Territory = str
"""A row's letter, from the top, and a rank in that row, from the left."""

CLOCKWISE: tuple[Offset, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
BUILDINGS: tuple[Ground, ...] = ("city", "forge", "stone")
RIFTS_EACH = 2
RIFT_DISTANCE = 3
"""From a player's Bastion to their rifts (C-73)."""


def _add(a: Offset, b: Offset) -> Offset:
    return a[0] + b[0], a[1] + b[1]


def _ring(placed: Placement, index: int) -> Offset:
    return _add(placed.centre, CLOCKWISE[(index + placed.rotation) % 6])


def _site(placed: Placement) -> Offset:
    return _add(_ring(placed, 3), CLOCKWISE[(4 + placed.rotation) % 6])


def parts_of(pack: Pack, layout: Layout) -> Iterator[tuple[Place, Offset, Ground]]:
    """Each hex, after the part of the layout that gives it."""
    yield from ((("links", index), place, "plain") for index, place in enumerate(layout.links))
    if layout.hub is not None:
        yield ("hub",), layout.hub, "hub"
    for rank, placed in enumerate(layout.tiles):
        tile, part = pack.tiles[placed.tile], ("tiles", rank, "centre")
        built: dict[int, Ground] = {tile.city: "city", tile.forge: "forge", tile.stone: "stone"}
        yield part, placed.centre, "plain"
        yield from ((part, _ring(placed, index), built.get(index, "plain")) for index in range(6))
        yield part, _site(placed), "bastion"


def _names(places: Sequence[Offset]) -> dict[Offset, Territory]:
    rows = sorted({r for _, r in places})
    return {
        place: f"{ascii_uppercase[row]}{rank}"
        for row, r in enumerate(rows)
        for rank, place in enumerate(sorted(each for each in places if each[1] == r), 1)
    }


class Board:
    def __init__(self, pack: Pack, layout: Layout) -> None:
        grounds = {place: ground for _, place, ground in parts_of(pack, layout)}
        self.at = at = _names(list(grounds))
        self.places = {name: place for place, name in at.items()}
        self.ground = {name: grounds[place] for place, name in at.items()}
        self.hub = "" if layout.hub is None else at[layout.hub]
        self.sites = tuple(at[_site(placed)] for placed in layout.tiles)
        self.sites_but = {name: frozenset(self.sites) - {name} for name in ("", *self.ground)}
        self.tiles = tuple(
            (at[placed.centre], *(at[_ring(placed, index)] for index in range(6))) for placed in layout.tiles
        )
        """The territories of each: its centre, then its ring."""
        self.tile_of = {name: index for index, tile in enumerate(self.tiles) for name in tile}
        self.stones: dict[Territory, int] = {}
        """The kind of unit that each gives."""
        self.boulders: list[tuple[Territory, Territory]] = []
        for placed, (centre, *ring) in zip(layout.tiles, self.tiles, strict=True):
            tile = pack.tiles[placed.tile]
            self.stones[ring[tile.stone]] = tile.stone_type - 1
            self.boulders += [(centre, ring[index]) for index in tile.spoke_boulders]
            self.boulders += [(ring[index], ring[(index + 1) % 6]) for index in tile.rim_boulders]
        self.adjacent = {
            name: tuple(at[near] for step in CLOCKWISE if (near := _add(place, step)) in at)
            for place, name in at.items()
        }
        blocked = {frozenset(boulder) for boulder in self.boulders}
        self.on_foot = {
            name: tuple(near for near in around if {name, near} not in blocked)
            for name, around in self.adjacent.items()
        }

    @cached_property
    def distances(self) -> dict[Territory, dict[Territory, int]]:
        return {name: steps_from(name, self.adjacent) for name in self.ground}

    @cached_property
    def foot_distances(self) -> dict[Territory, dict[Territory, int]]:
        return {name: steps_from(name, self.on_foot) for name in self.ground}

    def all(self, *grounds: Ground) -> list[Territory]:
        return [name for name, ground in self.ground.items() if ground in grounds]

    def crosses_tiles(self, a: Territory, b: Territory) -> bool:
        return a in self.tile_of and b in self.tile_of and self.tile_of[a] != self.tile_of[b]


def steps_from(start: Territory, links: Mapping[Territory, Sequence[Territory]]) -> dict[Territory, int]:
    steps, reached = {start: 0}, [start]
    for here in reached:
        for near in links[here]:
            if near not in steps:
                steps[near] = steps[here] + 1
                reached.append(near)
    return steps


@per_pack
def boards(pack: Pack) -> Callable[[str], Board]:
    """By layout."""
    return cache(lambda layout: Board(pack, pack.layouts[layout]))


def board_of(pack: Pack, layout: str) -> Board:
    return boards(pack)(layout)
