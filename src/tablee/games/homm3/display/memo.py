"""Every scene shows dozens of faces, and a face depends only on the pack and the language."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from tablee.games.homm3.pack import Pack
from tablee.kit.content import per_pack
from tablee.kit.scene import Face
from tablee.kit.words import Words

P = ParamSpec("P")


@per_pack
def _faces(pack: Pack) -> dict[object, Face]:
    return {}


def remembered(
    build: Callable[Concatenate[Pack, Words, P], Face],
) -> Callable[Concatenate[Pack, Words, P], Face]:
    @wraps(build)
    def face(pack: Pack, words: Words, /, *args: P.args, **kwargs: P.kwargs) -> Face:
        faces, key = _faces(pack), (build, words.language, args, *kwargs.items())
        if key not in faces:
            faces[key] = build(pack, words, *args, **kwargs)
        return faces[key]

    return face
