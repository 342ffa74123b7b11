"""Where each hex lies, how it is drawn, and the fog beyond."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import sqrt
from zlib import crc32

from tablee.games.euthia.display.wording import name_in
from tablee.games.euthia.hexes import (
    DIRECTIONS,
    Hex,
    anchor_of,
    axial,
    centre_of,
    is_abroad,
    is_centre,
    shifted,
    tile_of,
    tiles_around,
)
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.land import TREASURES
from tablee.games.euthia.scenarios.faces.abysses import abyss_at
from tablee.games.euthia.state import Ground, World
from tablee.kit.hexes import position
from tablee.kit.memory import remembered
from tablee.kit.scene import Cell, Edge
from tablee.kit.words import Words


def cells(game: World, words: Words, hexes: Sequence[Hex]) -> tuple[Cell, ...]:
    """Those of the hexes, in order, and then the fog."""
    grounds = tuple([game.land[place] for place in hexes])
    abysses = tuple([abyss_at(game, place) for place in hexes if game.land[place].site == "abyss"])
    revealed = _revealed(game.pack, words, tuple(hexes), grounds, abysses)
    return revealed + _fog(game.pack, words, _tiles_to_come(game, tuple(hexes)))


@lru_cache(maxsize=1 << 9)
def seams(*hexes: Hex) -> tuple[Edge, ...]:
    land = set(hexes)
    return tuple(edge for place in hexes for edge in _borders(place) if edge.cells[1] in land)


@remembered
def _revealed(
    pack: Pack, words: Words, hexes: tuple[Hex, ...], grounds: tuple[Ground, ...], abysses: tuple[str, ...]
) -> tuple[Cell, ...]:
    """The abysses are in the order of their hexes."""
    land, colours = dict(zip(hexes, grounds, strict=True)), (pack.abysses[key].colour for key in abysses)
    return tuple(
        _cell(
            place,
            name_in(pack, words, land, place),
            f"abyss-{next(colours)}" if ground.site == "abyss" else _terrain(pack, land, place),
        )
        for place, ground in land.items()
    )


@remembered
def _fog(pack: Pack, words: Words, anchors: tuple[Hex, ...]) -> tuple[Cell, ...]:
    name = words("hex.fog")
    return tuple(_cell(place, name, "fog") for anchor in anchors for place in tile_of(anchor))


@lru_cache(maxsize=1 << 12)
def _cell(place: Hex, name: str, terrain: str) -> Cell:
    return Cell(place, name, *_centre(place), terrain, hub=is_centre(place), hidden=terrain == "fog")


def _terrain(pack: Pack, land: Mapping[Hex, Ground], place: Hex) -> str:
    ground = land[place]
    match ground.site:
        case "tower" | "lair" if land[anchor_of(place)].site == "void":
            return "tower-ruin"
        case "tower":
            return f"tower-{pack.tiles[ground.tile].label}"
        case "" if is_abroad(place):
            return "loot" if ground.loot else "arcane"
        case "" if (centre := land.get(centre_of(place))) and centre.site in ("tower", "lair"):
            return "blight"
        case "" if ground.held:
            return "blight"
        case "legend":
            return f"legend-{pack.legends[pack.tiles[ground.tile].label].trial}"
        case "":
            return ("meadow", "forest")[crc32(place.encode()) // 2 % 2]
    return "plundered" if ground.emptied and ground.site in TREASURES else ground.site.replace("_", "-")


def _tiles_to_come(game: World, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    if is_abroad(hexes[0]):
        return tuple(game.story(Arcana).hidden)
    return _beyond(hexes) if game.stack else ()


@lru_cache(maxsize=1 << 9)
def _beyond(hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    around = dict.fromkeys(anchor for place in hexes for anchor in tiles_around(place))
    return tuple(anchor for anchor in around if anchor not in hexes)


def _centre(place: Hex) -> tuple[float, float]:
    x, y = position(axial(place))
    return x, round(y + is_centre(place) / sqrt(3), 4)


@cache
def _borders(place: Hex) -> tuple[Edge, ...]:
    """Those with other tiles, on the side that names each border once."""
    beside = () if is_centre(place) else (shifted(place, offset) for offset in DIRECTIONS[:3])
    return tuple(Edge((place, each), "seam") for each in beside if anchor_of(each) != anchor_of(place))
