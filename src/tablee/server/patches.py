"""What changed between two bodies. A move leaves most of a scene alone, and that need not be sent again."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import astuple, fields

Path = tuple[str | int, ...]


class Put(Struct, frozen=True, tag="put"):
    """The value at the path becomes this one."""

    path: Path
    value: Any


class Drop(Struct, frozen=True, tag="drop"):
    """The field at the path is left out."""

    path: Path


class Splice(Struct, frozen=True, tag="splice"):
    """In the list at the path, `items` replace those from `start` up to, but without, `end`."""

    path: Path
    start: int
    end: int
    items: Sequence[Any]


Patch = Put | Drop | Splice


def patches(old: Struct, new: Struct) -> list[Patch]:
    """Applied in order to the JSON of the old body, they give that of the new one."""
    found: list[Patch] = []
    _compare(old, new, (), found)
    return found


def _compare(old: object, new: object, path: Path, found: list[Patch]) -> None:
    if isinstance(old, Struct) and isinstance(new, Struct) and type(old) is type(new):
        _compare_fields(old, new, path, found)
    elif isinstance(old, tuple | list) and isinstance(new, tuple | list):
        _compare_items(old, new, path, found)
    else:
        found.append(Put(path, new))


def _compare_fields(old: Struct, new: Struct, path: Path, found: list[Patch]) -> None:
    omitted = _omitted(type(new))
    for name, was, now in zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True):
        if was is now or was == now:
            continue
        if name in omitted and now == omitted[name]:
            found.append(Drop((*path, name)))
        elif name in omitted and was == omitted[name]:
            found.append(Put((*path, name), now))
        else:
            _compare(was, now, (*path, name), found)


def _compare_items(old: Sequence[Any], new: Sequence[Any], path: Path, found: list[Patch]) -> None:
    if len(old) == len(new):
        changed = [
            n for n, (was, now) in enumerate(zip(old, new, strict=True)) if was is not now and was != now
        ]
        # Where nearly all of a long list has changed, it is another list.
        if len(changed) <= 4 or 2 * len(changed) <= len(new):
            for n in changed:
                _compare(old[n], new[n], (*path, n), found)
            return
    shorter = min(len(old), len(new))
    start = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    kept = next((n for n in range(shorter - start) if old[-1 - n] != new[-1 - n]), shorter - start)
    found.append(Splice(path, start, len(old) - kept, new[start : len(new) - kept]))


@cache
def _omitted(kind: type[Struct]) -> dict[str, object]:
    """The value at which each field is left out of the JSON."""
    if not kind.__struct_config__.omit_defaults:
        return {}
    return {
        each.encode_name: each.default_factory() if each.default is NODEFAULT else each.default
        for each in fields(kind)
        if not each.required
    }
