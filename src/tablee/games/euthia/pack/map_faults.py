"""Faults in territory tiles, and in the set-ups that count them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, get_args

from tablee.games.euthia.hexes import START, anchor_of, tiles_around
from tablee.games.euthia.pack.base import Tile
from tablee.games.euthia.pack.indexes import tiles_of
from tablee.games.euthia.pack.scenarios import Colour, Setup

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack

COLOURS: tuple[Colour, ...] = get_args(Colour)
MINES = ("mountain", "lake", "cave")
POSTS = ("merchants", "alchemists", "dragonslayers")
ELEMENTALS = ("air", "earth", "fire", "water", "corrupted")
SITES = ("", *MINES, *POSTS, *ELEMENTALS, "treasure1", "treasure2", "treasure3", "portal", "ritual", "roost")
SITES_OF = {"colony": (*SITES, "colony"), "dimension": ("", "crystal", "barrier", "entity", "rift")}
CENTRES_OF = {
    "start": ("chapel", "rotunda"),
    "encounter": ("encounter",),
    "tower": ("tower",),
    "lair": ("lair",),
    "legend": ("legend",),
    "dimension": ("arcane_portal", "brasath"),
}


def map_faults(pack: Pack) -> Iterator[str]:
    for key, tile in pack.tiles.items():
        for fault in _tile(pack, tile):
            yield f"The tile {key} {fault}"
    for key, setup in pack.setups.items():
        for check in (_named_tiles, _counts, _waves):
            for fault in check(pack, setup):
                yield f"The set-up {key} {fault}"
    yield from _dimension(pack)


def sites_in(pack: Pack, setup: Setup) -> set[str]:
    """Those that its start tile, or a tile that it may deal, shows."""
    counts = {"fixed": setup.fixed, "ordinary": tuple(map(max, *setup.ordinary)), **setup.special}
    keys = [setup.start]
    for group, row in counts.items():
        keys += [key for chapter, n in enumerate(row, 1) if n for key in tiles_of(pack, group, chapter)]
    tiles = (pack.tiles[key] for key in keys if pack.tiles[key].only_in in ("", setup.fixed_set))
    return {site for tile in tiles for site in (tile.centre, *(each.site for each in tile.hexes)) if site}


def _tile(pack: Pack, tile: Tile) -> Iterator[str]:
    if tile.centre not in CENTRES_OF.get(tile.group, ("", *POSTS)):
        yield f"cannot have the centre {tile.centre!r}"
    if tile.group == "tower" and tile.label not in COLOURS:
        yield f"has the unknown colour {tile.label!r}"
    if tile.group == "colony" and tile.chapter not in pack.colonies:
        yield "has no Colony card for its chapter"
    for printed in tile.hexes:
        if printed.site not in SITES_OF.get(tile.group, SITES):
            yield f"has the unknown site {printed.site}"
        if printed.monster and tile.group in ("start", "dimension"):
            yield "cannot have a monster"
        if bool(printed.toughness) != (printed.site in ("crystal", "barrier")):
            yield "needs a toughness for each Crystal and Barrier, and for nothing else"


def _named_tiles(pack: Pack, setup: Setup) -> Iterator[str]:
    for group, key in (("start", setup.start), *(("encounter", key) for key in setup.encounters)):
        if key not in pack.tiles or pack.tiles[key].group != group:
            yield f"needs the {group} tile {key}, which does not exist"


def _counts(pack: Pack, setup: Setup) -> Iterator[str]:
    needs: dict[str, Sequence[Sequence[int]]] = {
        "fixed": [setup.fixed],
        "ordinary": [[n - setup.corruption for n in row] for row in setup.ordinary],
        "encounter": setup.random_encounters,
        "corruption": [[int(setup.corruption)] * len(setup.fixed)],
    }
    needs.update((group, [counts]) for group, counts in setup.special.items())
    for group, rows in needs.items():
        for chapter, counts in enumerate(zip(*rows, strict=True), 1):
            if min(counts) < 0:
                yield f"has no ordinary tile in chapter {chapter} for a Corruption tile to replace"
            if (most := max(counts)) and most > (held := _available(pack, setup, group, chapter)):
                yield f"needs {most} {group} tiles in chapter {chapter}, and there are {held}"


def _available(pack: Pack, setup: Setup, group: str, chapter: int) -> int:
    keys = tiles_of(pack, group, chapter)
    if group == "fixed":
        return sum(pack.tiles[key].only_in in ("", setup.fixed_set) for key in keys)
    return sum(key not in setup.encounters for key in keys)


def _waves(pack: Pack, setup: Setup) -> Iterator[str]:
    """A wave falls back on the blue Tower, so the tiles that are laid at first must include it (S-59)."""
    if not setup.waves:
        return
    towers = tiles_of(pack, "tower", 1)[: setup.special.get("tower", (0,))[0]]
    solo = sum(pack.tiles[key].solo for key in tiles_of(pack, "fixed", 1))
    others = sum(counts[0] for counts in setup.special.values())
    others += sum(pack.tiles[key].chapter == 1 for key in setup.encounters)
    most = others + max(
        (setup.fixed[0] if row else min(solo, setup.fixed[0])) + ordinary[0] + encounters[0]
        for row, (ordinary, encounters) in enumerate(
            zip(setup.ordinary, setup.random_encounters, strict=True)
        )
    )
    if most > len(tiles_around(START)) or all(pack.tiles[key].label != "blue" for key in towers):
        yield "has waves, and needs the blue Tower among at most six tiles of chapter 1"


def _dimension(pack: Pack) -> Iterator[str]:
    places = pack.dimension.get("places", ())
    if not any(place.players == 1 for place in places):
        yield "The Dimension has no place for a solo game"
    for place in places:
        if not re.fullmatch(r"d-?\d+,-?\d+", place.anchor) or anchor_of(place.anchor) != place.anchor:
            yield f"In the Dimension, {place.anchor} is not the top hex of a tile"
        if place.tile and (place.tile not in pack.tiles or pack.tiles[place.tile].group != "dimension"):
            yield f"The Dimension needs the tile {place.tile}, which does not exist"
    drawn = sum(not place.tile for place in places)
    for chapter, count in ((1, drawn - drawn // 2), (2, drawn // 2)):
        if count > (held := len(tiles_of(pack, "dimension", chapter))):
            yield f"The Dimension needs {count} tiles in chapter {chapter}, and there are {held}"
