"""The campaign's figures that depend on the size of the team."""

from collections.abc import Sized
from typing import Protocol, TypeVar

from tablee.games.euthia.pack import Pack

T = TypeVar("T")


class Team(Protocol):
    """A match, or the companion's notebook."""

    @property
    def heroes(self) -> Sized: ...

    @property
    def pack(self) -> Pack: ...


def for_team(game: Team, values: tuple[T, T, T]) -> T:
    return values[len(game.heroes) - 2]
