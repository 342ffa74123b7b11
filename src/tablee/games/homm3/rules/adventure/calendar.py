"""What each round of an Adventure brings (H-37, H-60, H-63), as pure functions."""

from typing import Literal

RoundKind = Literal["first", "astrologer", "resource"]


def round_kind(number: int) -> RoundKind:
    return "first" if number == 1 else "resource" if number % 2 else "astrologer"


def drafter(number: int, first_player: int) -> int:
    """They also choose and play first, even in the last round, which has no draft."""
    return first_player if number % 2 else 1 - first_player
