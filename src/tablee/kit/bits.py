"""Small sets of numbers, such as the cells of a board, as the bits of an int."""

from collections.abc import Iterable
from functools import cache


def bit_set(numbers: Iterable[int]) -> int:
    bits = 0
    for each in numbers:
        bits |= 1 << each
    return bits


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def members(bits: int) -> list[int]:
    found: list[int] = []
    size = (bits.bit_length() + 7) // 8
    tables = _tables(size)
    for place, byte in enumerate(bits.to_bytes(size, "little")):
        if byte:
            found += tables[place][byte]
    return found


@cache
def _tables(size: int) -> tuple[list[list[int]], ...]:
    """For each place up to this size, the members of each byte."""
    if not size:
        return ()
    last: list[list[int]] = [[]]
    for member in range(8 * size - 8, 8 * size):
        last += [[*lower, member] for lower in last]
    return (*_tables(size - 1), last)
