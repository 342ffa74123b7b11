"""Where each hex lies, how it is drawn, and the fog beyond."""

from collections.abc import Iterator
from functools import cache
from math import sqrt
from zlib import crc32

from tablee.games.euthia.display.wording import place_name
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
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.general.towers import centre_site
from tablee.games.euthia.rules.land import TREASURES, label_at
from tablee.games.euthia.scenarios.faces.abysses import abyss_at
from tablee.games.euthia.state import World
from tablee.kit.hexes import position
from tablee.kit.scene import Cell, Edge
from tablee.kit.words import Words


def cells(game: World, words: Words, hexes: list[Hex]) -> Iterator[Cell]:
    for place in hexes:
        name = place_name(game, words, place)
        yield Cell(place, name, *_centre(place), terrain(game, place), hub=is_centre(place))
    unknown = words("hex.fog")
    for anchor in _tiles_to_come(game, hexes):
        yield from (Cell(place, unknown, *_centre(place), "fog", hidden=True) for place in tile_of(anchor))


def seams(game: World, hexes: list[Hex]) -> Iterator[Edge]:
    return (edge for place in hexes for edge in _borders(place) if edge.cells[1] in game.land)


def terrain(game: World, place: Hex) -> str:
    ground = game.land[place]
    match ground.site:
        case "tower" | "lair" if game.land[anchor_of(place)].site == "void":
            return "tower-ruin"
        case "tower":
            return f"tower-{label_at(game, place)}"
        case "abyss":
            return f"abyss-{game.pack.abysses[abyss_at(game, place)].colour}"
        case "" if is_abroad(place):
            return "loot" if ground.loot else "arcane"
        case "" if centre_of(place) in game.land and centre_site(game, place) in ("tower", "lair"):
            return "blight"
        case "" if ground.held:
            return "blight"
        case "legend":
            return f"legend-{game.pack.legends[label_at(game, place)].trial}"
        case "":
            return ("meadow", "forest")[crc32(place.encode()) // 2 % 2]
    return "plundered" if ground.emptied and ground.site in TREASURES else ground.site.replace("_", "-")


def _tiles_to_come(game: World, hexes: list[Hex]) -> list[Hex]:
    if is_abroad(hexes[0]):
        return list(game.story(Arcana).hidden)
    beyond = dict.fromkeys(anchor for place in hexes for anchor in tiles_around(place))
    return [anchor for anchor in beyond if anchor not in game.land] if game.stack else []


@cache
def _centre(place: Hex) -> tuple[float, float]:
    x, y = position(axial(place))
    return x, round(y + is_centre(place) / sqrt(3), 4)


@cache
def _borders(place: Hex) -> tuple[Edge, ...]:
    """Those with other tiles, on the side that names each border once."""
    beside = () if is_centre(place) else (shifted(place, offset) for offset in DIRECTIONS[:3])
    return tuple(Edge((place, each), "seam") for each in beside if anchor_of(each) != anchor_of(place))
