"""The everyday answer: a verb, with a name and a number if need be."""

from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from msgspec.structs import astuple

from tablee.engine.decisions import Choice, Role

C = TypeVar("C", bound=Choice)

_HELD: WeakValueDictionary[object, Any] = WeakValueDictionary()


def interned(choice: C) -> C:
    """The equal one that is still in use, if any: rules test with `is`, even after a cache has let it go."""
    held: C = _HELD.setdefault((type(choice), astuple(choice)), choice)
    return held


class Pick(Choice, frozen=True, kw_only=True, weakref=True):
    """`ready`, `cast:fireball`, `buy:mage:1`."""

    verb: str
    name: str
    number: int | None


@lru_cache(maxsize=1 << 14)
def pick(verb: str, name: str = "", number: int | None = None, role: Role = "act") -> Pick:
    parts = (verb, name, "" if number is None else str(number))
    return interned(Pick(":".join(filter(None, parts)), role, verb=verb, name=name, number=number))
