"""Cards in a scene: their ids, and a memory of their faces."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec import Struct

from tablee.kit.content import per_pack
from tablee.kit.words import Words

A = ParamSpec("A")
P = TypeVar("P", bound=Struct)
T = TypeVar("T")


def card_ids(zone: str, faces: Iterable[str]) -> list[tuple[str, str]]:
    """Each face with its id. Copies are numbered, so that a card keeps its id while others come and go."""
    seen: Counter[str] = Counter()
    named = []
    for face in faces:
        named.append((face, f"{zone}/{face}/{seen[face]}"))
        seen[face] += 1
    return named


def remembered(build: Callable[Concatenate[P, Words, A], T]) -> Callable[Concatenate[P, Words, A], T]:
    """Every scene shows dozens of faces that depend only on the pack and the language, and name no seat."""

    @wraps(build)
    def recall(pack: P, words: Words, /, *args: A.args, **kwargs: A.kwargs) -> T:
        built: dict[object, T] = _memory(pack)
        key = (build, words.language, args, *kwargs.items())
        if key not in built:
            built[key] = build(pack, words, *args, **kwargs)
        return built[key]

    return recall


@per_pack
def _memory(pack: Struct) -> dict[object, Any]:
    return {}
