"""A memory of faces and other parts of scenes, which all tables share."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec import Struct

from tablee.kit.content import per_pack
from tablee.kit.words import Words

A = ParamSpec("A")
P = TypeVar("P", bound=Struct)
T = TypeVar("T")

MOST_REMEMBERED = 1 << 15
"""Parts of scenes, over all games, packs and languages. The one that has gone longest unused gives way."""


def remembered(build: Callable[Concatenate[P, Words, A], T]) -> Callable[Concatenate[P, Words, A], T]:
    """For a part that depends only on the pack, the language and its other arguments, and names no seat.

    All readers at all tables share it. As it is not given the game, it holds no secret but its arguments.
    """

    @wraps(build)
    def recall(pack: P, words: Words, /, *args: A.args, **kwargs: A.kwargs) -> T:
        slot: list[T] = _slot(build, _stamp(pack), words.edition, args, *kwargs.items())
        if not slot:
            slot.append(build(pack, words.anonymous, *args, **kwargs))
        return slot[0]

    return recall


def forget() -> None:
    """Empty the memory of `remembered`."""
    _slot.cache_clear()


@lru_cache(maxsize=MOST_REMEMBERED)
def _slot(*key: object) -> list[Any]:
    return []


@per_pack
def _stamp(pack: Struct) -> object:
    """Stands for the pack in a key, without keeping it alive."""
    return object()
