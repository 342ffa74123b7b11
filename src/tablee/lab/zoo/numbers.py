"""Lays a value out as numbers by its declared type, so that each place always means the same thing."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import msgspec
from msgspec import Struct, inspect

from tablee.engine.secrecy import Card

LARGEST = 2**15 - 1
ITEMS, CARDS = 8, 48
"""The room in a list or a mapping, and in a pile, unless the game says otherwise."""
DROPPED = -1
"""The place that counts the items for which there was no room."""

Numbers = dict[int, int]
"""By place. Most places stay at 0."""
Writer = Callable[[Any, Numbers, int], None]


class Hints(Struct, frozen=True, forbid_unknown_fields=True):
    """What a game's types cannot say of a field, by its name: the game's `numbers.toml`."""

    room: dict[str, tuple[int, ...]] = {}
    """How many items it may hold, for each depth of nesting."""
    bits: dict[str, int] = {}
    """Its integers are sets of so many cells."""
    places: tuple[str, ...] = ()
    """Its words, or its keys, may hold coordinates, as `1,-2`."""


class Layout(NamedTuple):
    names: list[str]
    """One for each place. Those that end in `#` hold the code of a word."""
    write: Writer


@cache
def hints_in(game_folder: Path) -> Hints:
    path = game_folder / "numbers.toml"
    return msgspec.toml.decode(path.read_bytes(), type=Hints) if path.exists() else Hints()


@lru_cache(maxsize=1 << 14)
def code(word: str) -> int:
    """The same in every process and with every pack. 0 is the empty word."""
    return crc32(word.encode()) % LARGEST + 1 if word else 0


def _drop(numbers: Numbers, items: int) -> None:
    if items > 0:
        numbers[DROPPED] = numbers.get(DROPPED, 0) + items


def _number(value: Any, numbers: Numbers, at: int) -> None:
    if value:
        numbers[at] = int(value)


def _word(value: Any, numbers: Numbers, at: int) -> None:
    if value:
        numbers[at] = code(value)


def _place(value: str, numbers: Numbers, at: int) -> None:
    _word(value, numbers, at)
    if found := re.search(r"(-?\d+),(-?\d+)", value):
        numbers[at + 1], numbers[at + 2] = map(int, found.groups())


def _card(card: Card, numbers: Numbers, at: int) -> None:
    numbers[at] = code(card.face) or -code(card.pool)


NUMBER, WORD = Layout([""], _number), Layout(["#"], _word)


def layout_of(info: inspect.Type, hints: Hints, field: str = "", depth: int = 0) -> Layout:
    def inner(part: inspect.Type, deeper: int = 0) -> Layout:
        return layout_of(part, hints, field, depth + deeper)

    def room(usual: int) -> int:
        return [*hints.room.get(field, ())[depth:], usual][0]

    match info:
        case inspect.StructType(cls=cls) if cls is Card:
            return Layout(["#"], _card)
        case inspect.StructType(fields=fields):
            parts = {f".{each.name}": layout_of(each.type, hints, each.name) for each in fields}
            return joined(parts, msgspec.structs.astuple)
        case inspect.TupleType(item_types=types):
            return joined({f"[{n}]": inner(each, 1) for n, each in enumerate(types)}, tuple)
        case inspect.ListType(item_type=item) if getattr(item, "cls", None) is Card:
            return repeated(inner(item), room(CARDS), lambda pile: pile[::-1])
        case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
            return repeated(inner(item, 1), room(ITEMS), lambda items: items)
        case inspect.DictType(key_type=key, value_type=value):
            entry = joined({".key": inner(key), "": inner(value, 1)}, tuple)
            return repeated(entry, room(ITEMS), lambda entries: sorted(entries.items()))
        case inspect.UnionType(types=types):
            return _either([(each, inner(each)) for each in types if not isinstance(each, inspect.NoneType)])
        case inspect.LiteralType(values=values):
            return _one_hot(values)
        case inspect.StrType():
            return Layout(["#", ".q", ".r"], _place) if field in hints.places else WORD
        case inspect.IntType() if field in hints.bits:
            return _bits(hints.bits[field])
        case inspect.IntType() | inspect.BoolType() | inspect.FloatType() | inspect.NoneType():
            return NUMBER
    raise TypeError(f"An observation cannot hold {info}")


def joined(parts: Mapping[str, Layout], split: Callable[[Any], tuple[Any, ...]]) -> Layout:
    """One after the other. A part that is None leaves its places at 0."""
    starts = accumulate((len(part.names) for part in parts.values()), initial=0)
    writers = [(part.write, start) for part, start in zip(parts.values(), starts, strict=False)]

    def write(value: Any, numbers: Numbers, at: int) -> None:
        for item, (write_item, start) in zip(split(value), writers, strict=True):
            if item is not None:
                write_item(item, numbers, at + start)

    return Layout([prefix + name for prefix, part in parts.items() for name in part.names], write)


def repeated(item: Layout, room: int, listed: Callable[[Any], Any]) -> Layout:
    size, write_item = len(item.names), item.write

    def write(value: Any, numbers: Numbers, at: int) -> None:
        if not value:
            return
        numbers[at] = len(value)
        for n, each in enumerate(listed(value)[:room]):
            write_item(each, numbers, at + 1 + n * size)
        _drop(numbers, len(value) - room)

    return Layout([".count", *(f"[{n}]{name}" for n in range(room) for name in item.names)], write)


def _either(options: list[tuple[inspect.Type, Layout]]) -> Layout:
    """Each type has places of its own, after one that tells whether the value is of that type."""
    if len(options) == 1:
        return joined({"?": NUMBER, "": options[0][1]}, lambda value: (value is not None, value))
    classes = [info.cls if isinstance(info, inspect.StructType) else _class_of(info) for info, _ in options]
    parts = {f":{cls.__name__}": _either([each]) for cls, each in zip(classes, options, strict=True)}
    return joined(parts, lambda value: tuple(value if type(value) is cls else None for cls in classes))


def _class_of(info: inspect.Type) -> type:
    return {inspect.IntType: int, inspect.VarTupleType: tuple, inspect.ListType: list}.get(type(info), str)


def _one_hot(values: tuple[Any, ...]) -> Layout:
    def write(value: Any, numbers: Numbers, at: int) -> None:
        numbers[at + values.index(value)] = 1

    return Layout([f"={value}" for value in values], write)


def _bits(count: int) -> Layout:
    def write(cells: int, numbers: Numbers, at: int) -> None:
        for bit in range(min(count, cells.bit_length())):
            if cells >> bit & 1:
                numbers[at + bit] = 1
        _drop(numbers, (cells >> count).bit_count())

    return Layout([f".bit{bit}" for bit in range(count)], write)
