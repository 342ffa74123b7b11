"""Faults in territory tiles, and in the layout of the Dimension."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from tablee.games.euthia.hexes import anchor_of, tiles_around
from tablee.games.euthia.pack import Pack, tiles_of
from tablee.games.euthia.pack.base import POSTS, SITES, ArcaneSite, Tile
from tablee.games.euthia.pack.scenarios import BRASATHS_CHAPTER, Placement
from tablee.games.euthia.tables import TOWER_DECKS
from tablee.kit.content import Fault, Place, fault

SITES_OF = {
    "colony": (*SITES, "colony"),
    "dimension": get_args(ArcaneSite),
    **dict.fromkeys(("tower", "lair", "legend"), ()),
}
CENTRES_OF = {
    "start": ("chapel", "rotunda"),
    "dimension": ("arcane_portal", "brasath"),
    **{group: (group,) for group in ("encounter", "tower", "lair", "legend")},
}
PEACEFUL = ("start", "dimension", "tower", "lair", "legend")


def tile_faults(pack: Pack) -> Iterator[Fault]:
    for key, tile in pack.tiles.items():
        yield from _centre(key, tile)
        yield from (fault("tiles", key, place, why, group=tile.group) for place, why in _hexes(tile))
        if tile.group == "colony" and tile.chapter not in pack.colonies:
            yield fault("tiles", key, "chapter", "no_colony_card", n=tile.chapter)
    yield from _dimension(pack)


def _centre(key: str, tile: Tile) -> Iterator[Fault]:
    centres = CENTRES_OF.get(tile.group, ("", *POSTS))
    if key in TOWER_DECKS and key != f"{tile.tower}_tower":
        yield fault("tiles", key, "tower", "named_tower", colour=key.removesuffix("_tower"))
    elif key == "rotunda" and tile.centre != key:
        yield fault("tiles", key, "centre", "centre", group=tile.group, centres=(key,))
    elif tile.centre not in centres:
        yield fault("tiles", key, "centre", "centre", group=tile.group, centres=tuple(filter(None, centres)))
    else:
        for field in ("encounter", "tower", "legend"):
            is_priest = field == "encounter" and tile.centre == "chapel"
            if bool(getattr(tile, field)) != (tile.centre == field) and not is_priest:
                yield fault("tiles", key, field, "label", centre=field)


def _hexes(tile: Tile) -> Iterator[tuple[Place, str]]:
    for n, printed in enumerate(tile.hexes):
        if printed.site and printed.site not in SITES_OF.get(tile.group, SITES):
            yield ("hexes", n, "site"), "site"
        elif bool(printed.toughness) != (printed.site in ("crystal", "barrier")):
            yield ("hexes", n, "toughness"), "toughness"
        if printed.monster and (tile.group in PEACEFUL or printed.site in ("colony", "ritual", "roost")):
            yield ("hexes", n, "monster"), "monster"
        if printed.minion and not printed.monster:
            yield ("hexes", n, "monster"), "minion"
        if printed.loot and not printed.monster and tile.group != "dimension":
            yield ("hexes", n, "loot"), "loot"
    if tile.group == "colony" and [each.site for each in tile.hexes].count("colony") != 1:
        yield ("hexes",), "one_colony"
    if tile.group == "start" and tile.hexes[0].site != "portal":
        yield ("hexes", 0, "site"), "start_portal"


def _dimension(pack: Pack) -> Iterator[Fault]:
    places, found = pack.dimension.places, list(_places(pack))
    yield from found
    drawn = sum(not place.tile for place in places)
    for chapter, count in ((1, drawn - drawn // 2), (2, drawn // 2)):
        if count > (held := len(tiles_of(pack, "dimension", chapter))):
            yield fault(
                "dimension", "", "places", "few_tiles", group="dimension", chapter=chapter, n=count, held=held
            )
    den = pack.tiles.get(places[0].tile)
    if not den or (den.centre, den.chapter, places[0].players) != ("brasath", BRASATHS_CHAPTER, 1):
        yield fault("dimension", "", ("places", 0, "tile"), "no_den", chapter=BRASATHS_CHAPTER)
    elif not found:
        tables = {players: [each for each in places if each.players <= players] for players in (1, 2, 3, 4)}
        if split := next((players for players, own in tables.items() if not _is_whole(own)), 0):
            yield fault("dimension", "", "places", "cut_off", n=split)


def _places(pack: Pack) -> Iterator[Fault]:
    seen: Counter[str] = Counter()
    for n, place in enumerate(pack.dimension.places):
        seen.update((place.anchor, place.tile))
        if (
            not re.fullmatch(r"d-?[0-9]{1,2},-?[0-9]{1,2}", place.anchor)
            or anchor_of(place.anchor) != place.anchor
        ):
            yield fault("dimension", "", ("places", n, "anchor"), "anchor", anchor=place.anchor)
        elif seen[place.anchor] > 1 or (place.tile and seen[place.tile] > 1):
            yield fault("dimension", "", ("places", n), "twice")
        tile = pack.tiles.get(place.tile)
        if tile and (tile.group != "dimension" or tile.chapter < 3):
            yield fault("dimension", "", ("places", n, "tile"), "placed_tile", id=place.tile)


def _is_whole(places: list[Placement]) -> bool:
    """There is a tile to enter by besides Brasath's, and each touches the rest."""
    anchors, reached = {each.anchor for each in places}, [places[0].anchor]
    for anchor in reached:
        reached += [each for each in tiles_around(anchor) if each in anchors and each not in reached]
    return len(reached) == len(anchors) > 1
