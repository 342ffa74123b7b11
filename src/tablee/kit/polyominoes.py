"""Shapes made of cells, and the places where they fit on a small square grid."""

from collections.abc import Iterable
from functools import lru_cache

from tablee.kit.bits import bit_set
from tablee.kit.squares import Offset, turned

Polyomino = tuple[Offset, ...]
"""Sorted, and pushed to the top left."""

Cells = int
"""A set of a grid's cells: bit `row * side + column`."""


def polyomino(cells: Iterable[Offset]) -> Polyomino:
    offsets = list(cells)
    left, top = min(x for x, _ in offsets), min(y for _, y in offsets)
    return tuple(sorted((x - left, y - top) for x, y in offsets))


@lru_cache(maxsize=1 << 10)
def drawn(picture: str) -> Polyomino:
    """From rows parted by slashes, in which `#` is a cell: `#./##`."""
    rows = picture.split("/")
    return polyomino((x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#")


@lru_cache(maxsize=1 << 10)
def rotated(shape: Polyomino, quarters: int) -> Polyomino:
    return polyomino(turned(cell, quarters) for cell in shape)


@lru_cache(maxsize=1 << 10)
def orientations(shape: Polyomino) -> tuple[Polyomino, ...]:
    """Each distinct way to lay it, turned and mirrored."""
    mirrored = polyomino((-x, y) for x, y in shape)
    return tuple(
        dict.fromkeys(rotated(side, quarters) for side in (shape, mirrored) for quarters in range(4))
    )


@lru_cache(maxsize=1 << 10)
def placements(shape: Polyomino, side: int) -> tuple[Cells, ...]:
    """Each place that is wholly inside the grid, without turning it."""
    width, height = max(x for x, _ in shape) + 1, max(y for _, y in shape) + 1
    corner = bit_set(y * side + x for x, y in shape)
    return tuple(corner << y * side + x for y in range(side - height + 1) for x in range(side - width + 1))


@lru_cache(maxsize=1 << 10)
def free_placements(shape: Polyomino, side: int) -> tuple[Cells, ...]:
    return tuple(cells for each in orientations(shape) for cells in placements(each, side))
