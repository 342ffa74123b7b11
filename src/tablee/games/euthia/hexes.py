"""The geometry of a map that grows by tiles of three hexes (E-5 to E-9).

A hex is named by its axial coordinates, `1,-2`. A tile's centre is its top hex's name and `c`. The names of
the second map begin with `d`.
"""

from functools import cache

from tablee.kit.hexes import Offset

Hex = str

START: Hex = "0,0c"
START_PORTAL: Hex = "0,0"
DIRECTIONS: tuple[Offset, ...] = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
"""Clockwise from north-east."""
_TILES_AROUND: tuple[Offset, ...] = ((1, -2), (2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1))
_PLACES: tuple[Offset, ...] = ((0, 0), (-1, 1), (0, 1))
"""Top, left and right."""


def is_centre(place: Hex) -> bool:
    return place[-1] == "c"


def is_abroad(place: Hex) -> bool:
    return place[0] == "d"


@cache
def axial(place: Hex) -> Offset:
    q, r = place.strip("cd").split(",")
    return int(q), int(r)


@cache
def shifted(place: Hex, offset: Offset) -> Hex:
    q, r = axial(place)
    return f"{'d' * is_abroad(place)}{q + offset[0]},{r + offset[1]}"


@cache
def anchor_of(place: Hex) -> Hex:
    """The top hex of its tile."""
    q, r = axial(place)
    dq, dr = _PLACES[(q - r) % 3]
    return shifted(place, (-dq, -dr))


def centre_of(place: Hex) -> Hex:
    return f"{anchor_of(place)}c"


@cache
def tile_of(place: Hex) -> tuple[Hex, ...]:
    """Top, left and right."""
    return tuple(shifted(anchor_of(place), offset) for offset in _PLACES)


@cache
def around(place: Hex) -> tuple[Hex, ...]:
    """All that would touch it, were every tile laid and special."""
    if is_centre(place):
        return tile_of(place)
    return (*(shifted(place, direction) for direction in DIRECTIONS), centre_of(place))


@cache
def tiles_around(place: Hex) -> tuple[Hex, ...]:
    """The anchors round its tile, clockwise from north."""
    return tuple(shifted(anchor_of(place), offset) for offset in _TILES_AROUND)


@cache
def tiles_touching(place: Hex) -> tuple[Hex, ...]:
    touched = {anchor_of(each) for each in around(place)}
    return tuple(anchor for anchor in tiles_around(place) if anchor in touched)


def bearing(place: Hex) -> tuple[int, int]:
    """How far east it lies, in half hexes, and how far south, in thirds of a row."""
    q, r = axial(place)
    return 2 * q + r, 3 * r + 2 * is_centre(place)


def direction_number(direction: int, first: int) -> int:
    """Cards number the directions from 1 to 6, clockwise from their `first`."""
    return (direction - first) % len(DIRECTIONS) + 1
