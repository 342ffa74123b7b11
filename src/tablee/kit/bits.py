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
    for place, byte in enumerate(bits.to_bytes((bits.bit_length() + 7) // 8, "little")):
        if byte:
            found += _members_of_byte(place, byte)
    return found


@cache
def _members_of_byte(place: int, byte: int) -> tuple[int, ...]:
    return tuple(8 * place + bit for bit in range(8) if byte >> bit & 1)
