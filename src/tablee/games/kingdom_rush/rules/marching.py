"""How trays move along a path, whatever names its spaces. The table and the companion both call these."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import TypeVar

Space = TypeVar("Space")


def priority(steps_to_exit: int, token: int, *, below: bool = False) -> tuple[int, int, bool]:
    """Sorts trays as they activate. One beneath a flyer goes by the flyer's token (K-36, K-39, K-84)."""
    return steps_to_exit, token, below


def pace(*, shows_speed: bool) -> int:
    """A horde's steps in one activation (K-61)."""
    return 2 if shows_speed else 1


def perches(trays: Iterable[tuple[Space, bool]]) -> list[Space]:
    """Where a flyer can land: on a lone horde. Each tray is its space, and whether it is one (K-83, K-85)."""
    piles: dict[Space, list[bool]] = defaultdict(list)
    for space, is_horde in trays:
        piles[space].append(is_horde)
    return [space for space, pile in piles.items() if pile == [True]]


def first_stop(
    way: Iterable[Space], taken: Container[Space], landings: Container[Space] = ()
) -> Space | None:
    """Where a step or a spawn ends, past all that it leaps. None is out of the exit (K-6, K-37, K-73)."""
    return next((space for space in way if space not in taken or space in landings), None)
