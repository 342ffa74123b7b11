"""A rectangular board of pointy-top hexes. A hex is a number, and a set of hexes is the bits of an int."""

from collections.abc import Iterable
from functools import cache
from math import inf, sqrt

from tablee.kit.bits import bit_set, members

Hex = int
HexSet = int
Offset = tuple[int, int]
"""Axial (q, r)."""

DIRECTIONS: tuple[Offset, ...] = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))


def position(offset: Offset) -> tuple[float, float]:
    """Of a hex's centre, in hex widths from that of (0, 0)."""
    q, r = offset
    return q + r / 2, 1.5 * r / sqrt(3)


def rotations(shape: Iterable[Offset]) -> list[tuple[Offset, ...]]:
    """The shape turned about (0, 0) by each sixth of a turn, less those that repeat an outline."""
    turned = tuple(shape)
    by_outline: dict[tuple[Offset, ...], tuple[Offset, ...]] = {}
    for _ in DIRECTIONS:
        least_q, least_r = min(turned)
        by_outline.setdefault(tuple(sorted((q - least_q, r - least_r) for q, r in turned)), turned)
        turned = tuple((-r, q + r) for q, r in turned)
    return list(by_outline.values())


class HexGrid:
    """Columns are numbered from 1 and rows lettered. Rows A, C, E and so on sit half a hex right."""

    def __init__(self, rows: str, columns: int) -> None:
        # Rows are numbered with a gap between them, so that a shift of the bits never wraps round an edge.
        self._stride = columns + 2
        self._axial: dict[Hex, Offset] = {}
        self.names: dict[Hex, str] = {}
        self.columns: dict[Hex, int] = {}
        for r, letter in enumerate(rows):
            for column in range(1, columns + 1):
                q = column - 1 - (r + 1) // 2
                index = r * self._stride + q
                self._axial[index], self.names[index], self.columns[index] = (
                    (q, r),
                    f"{letter}{column}",
                    column,
                )
        self._at = {axial: index for index, axial in self._axial.items()}
        self.named = {name: index for index, name in self.names.items()}
        self.all = bit_set(self.names)
        self.around = {index: self.grow(1 << index) ^ (1 << index) for index in self.names}
        self.next_to = {index: frozenset(members(around)) for index, around in self.around.items()}
        self._neighbours = {index: members(around) for index, around in self.around.items()}

    def add_outpost(self, name: str, offset: Offset) -> Hex:
        """A place off the board. It has a name and a centre, but no neighbour, and is no part of `all`."""
        index = max(self.names) + 2 * self._stride
        self._axial[index], self.names[index], self.named[name], self.around[index] = offset, name, index, 0
        self.next_to[index] = frozenset()
        return index

    def in_columns(self, first: int, last: int) -> HexSet:
        return bit_set(index for index, column in self.columns.items() if first <= column <= last)

    def centre(self, index: Hex) -> tuple[float, float]:
        """In hex widths from the top left corner."""
        x, y = position(self._axial[index])
        return x + 1, y + 1 / sqrt(3)

    def distance(self, a: Hex, b: Hex) -> int:
        (q1, r1), (q2, r2) = self._axial[a], self._axial[b]
        return (abs(q1 - q2) + abs(r1 - r2) + abs(q1 - q2 + r1 - r2)) // 2

    def shifted(self, index: Hex, offset: Offset) -> Hex | None:
        q, r = self._axial[index]
        return self._at.get((q + offset[0], r + offset[1]))

    def behind(self, target: Hex, origin: Hex) -> Hex | None:
        """As far past the target as the origin is before it."""
        (q1, r1), (q2, r2) = self._axial[origin], self._axial[target]
        return self.shifted(target, (q2 - q1, r2 - r1))

    def grow(self, hexes: HexSet) -> HexSet:
        """The hexes and their neighbours."""
        pairs = hexes | hexes << 1
        return (pairs | hexes >> 1 | pairs << self._stride - 1 | pairs >> self._stride) & self.all

    def flood(self, start: Hex, steps: int, passable: HexSet) -> HexSet:
        """The start, and all within so many steps of it over passable hexes."""
        reached = 1 << start
        passable, stride = passable & self.all, self._stride
        for _ in range(steps):  # `grow`, written out: each move of a unit lists its reach.
            pairs = reached | reached << 1
            reached |= (pairs | reached >> 1 | pairs << stride - 1 | pairs >> stride) & passable
        return reached

    def nearest(self, start: HexSet, goals: HexSet, passable: HexSet) -> HexSet:
        """The goals that are fewest steps from any hex of the start, over passable hexes. 0 if none is."""
        while not start & goals:
            grown = start | self.grow(start) & passable
            if grown == start:
                break
            start = grown
        return start & goals

    def path(self, start: Hex, end: Hex, passable: HexSet) -> tuple[Hex, ...] | None:
        """A shortest path, both ends included, as near the straight line as it can keep."""
        (q1, r1), (q2, r2) = self._axial[start], self._axial[end]
        straight = [start]
        for q, r in _straight(q2 - q1, r2 - r1):
            index = start + r * self._stride + q
            if index not in self.columns or not passable >> index & 1:
                return self._detour(start, end, passable)
            straight.append(index)
        return tuple(straight)

    def _detour(self, start: Hex, end: Hex, passable: HexSet) -> tuple[Hex, ...] | None:
        rings, reached = [], 1 << start
        while not reached >> end & 1:
            rings.append(reached)
            reached |= self.grow(reached) & passable
            if reached == rings[-1]:
                return None
        (q1, r1), (q2, r2) = self._axial[start], self._axial[end]
        path = [end]
        for ring in reversed(rings):
            best, least = start, inf
            for index in self._neighbours[path[-1]]:
                if ring >> index & 1:
                    q, r = self._axial[index]
                    if (off_line := abs((q2 - q1) * (r - r1) - (r2 - r1) * (q - q1))) < least:
                        best, least = index, off_line
            path.append(best)
        return tuple(reversed(path))


def _length(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2


@cache
def _straight(to_q: int, to_r: int) -> tuple[Offset, ...]:
    """The path that `_detour` would find from (0, 0), which it leaves out, were nothing in the way."""
    path, (q, r) = [], (to_q, to_r)
    while left := _length(q, r):
        path.append((q, r))
        back = [(q + dq, r + dr) for dq, dr in DIRECTIONS if _length(q + dq, r + dr) < left]
        _, r, q = min((abs(to_q * r - to_r * q), r, q) for q, r in back)
    return tuple(reversed(path))
