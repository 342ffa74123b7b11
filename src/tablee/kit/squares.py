"""A board of squares, x to the right and y down. A square is a number; a set of them, the bits of an int."""

from collections.abc import Iterable
from functools import cache
from string import ascii_uppercase

from tablee.kit.bits import bit_set

Square = int
SquareSet = int
Offset = tuple[int, int]

# Rows are kept this far apart, with spare columns, so that a shift never wraps onto the next row's squares.
STRIDE = 16
MOST_COLUMNS = STRIDE - 1


def square(x: int, y: int) -> Square:
    return y * STRIDE + x


def coordinates(place: Square) -> Offset:
    return place % STRIDE, place // STRIDE


def label(x: int, y: int) -> str:
    """A letter for the column and a number for the row: the top left is A1."""
    return f"{ascii_uppercase[x]}{y + 1}"


@cache
def square_name(place: Square) -> str:
    return label(*coordinates(place))


def turned(offset: Offset, quarters: int) -> Offset:
    """After that many quarter turns clockwise."""
    x, y = offset
    for _ in range(quarters % 4):
        x, y = -y, x
    return x, y


def offset_from(place: Square, offsets: Iterable[Offset]) -> SquareSet:
    x, y = coordinates(place)
    return bit_set(square(x + dx, y + dy) for dx, dy in offsets if 0 <= x + dx < MOST_COLUMNS and y + dy >= 0)


def spread(squares: SquareSet) -> SquareSet:
    """The squares and all within a king's move. Some may lie off the board: the caller masks them."""
    row = squares | squares << 1 | squares >> 1
    return row | row << STRIDE | row >> STRIDE


@cache
def neighbours(place: Square) -> SquareSet:
    return spread(1 << place) & ~(1 << place)
