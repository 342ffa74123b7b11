"""Every scene shows dozens of faces, and a face depends only on the pack and the language."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec

from tablee.games.homm3.pack import Pack
from tablee.kit.scene import Face
from tablee.kit.words import Words

P = ParamSpec("P")


class _Same:
    """A pack holds dicts, so it is hashed by identity. Holding it keeps its id from being reused."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    def __hash__(self) -> int:
        return id(self.pack)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.pack is self.pack


@lru_cache(maxsize=16)
def _faces(pack: _Same, language: str) -> dict[object, Face]:
    return {}


def remembered(
    build: Callable[Concatenate[Pack, Words, P], Face],
) -> Callable[Concatenate[Pack, Words, P], Face]:
    @wraps(build)
    def face(pack: Pack, words: Words, /, *args: P.args, **kwargs: P.kwargs) -> Face:
        faces, key = _faces(_Same(pack), words.language), (build, args, *kwargs.items())
        if key not in faces:
            faces[key] = build(pack, words, *args, **kwargs)
        return faces[key]

    return face
