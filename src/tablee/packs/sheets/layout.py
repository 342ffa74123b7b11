"""Where each value of a row lies: in a column of its table's sheet, or on the lines of a further sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec import NODEFAULT, Struct

from tablee.kit.words import Language
from tablee.packs.problems import FieldPath
from tablee.packs.sheets.values import NOTHING, Notation
from tablee.packs.spelling import Label, Lexicon


@dataclass(frozen=True, eq=False)
class Column:
    path: FieldPath
    """From the row, the line or the look that the sheet holds."""
    notation: Notation
    label: Label
    help: Label
    blank: Any = NODEFAULT
    """What an empty cell means, if it may be empty."""
    refers: str = ""
    vocabulary: str = ""

    def write(self, value: object, language: Language) -> str:
        if value is None or (value == self.blank and _is_naught(value)):
            return ""
        return self.notation.write(value, language) or NOTHING


@dataclass(frozen=True, eq=False)
class Group:
    """A struct or a list of a fixed length, spread over columns."""

    parts: Mapping[Any, "Node"]
    """By field or by position."""
    kind: type[Struct] | None
    defaults: Mapping[str, Any]
    is_optional: bool = False
    """With all its cells empty, there is none."""


@dataclass(frozen=True, eq=False)
class Lines:
    """A list or a dict of structs, each on a line of another sheet."""

    path: FieldPath
    sheet: "Sheet"
    lengths: tuple[int, int] | None
    """The least and the most of a list, whose lines are numbered from 1."""

    def keyed(self, value: Any) -> dict[Any, Any]:
        return dict(enumerate(value or (), 1) if self.lengths else value or {})


Node = Column | Group | Lines


@dataclass(frozen=True, eq=False)
class Sheet:
    table: str
    label: Label
    help: Label
    shape: Node
    id: Column | None
    """None for a table of a single row, whose own sheet lists settings downwards."""
    key: Column | None = None
    """On a sheet of lines: the number or the name of each."""
    looks: Mapping[str, Column] = field(default_factory=dict)
    remove: Column | None = None

    @cached_property
    def keys(self) -> list[Column]:
        return [column for column in (self.id, self.key) if column]

    @cached_property
    def columns(self) -> list[Column]:
        names = [column for name, column in self.looks.items() if name.startswith("name")]
        rest = [column for column in (*self.looks.values(), self.remove) if column and column not in names]
        return [*self.keys, *names, *columns_of(self.shape), *rest]

    @cached_property
    def lines(self) -> list[Lines]:
        return [leaf for leaf in _leaves(self.shape) if isinstance(leaf, Lines)]

    @cached_property
    def lexicon(self) -> Lexicon[Column]:
        paths = {" ".join(map(str, column.path)): column for column in self.columns if column.path}
        return Lexicon({column: column.label for column in self.columns}, paths)


def columns_of(node: Node) -> list[Column]:
    return [leaf for leaf in _leaves(node) if isinstance(leaf, Column)]


def part_of(value: Any, path: FieldPath) -> Any:
    for step in path:
        if value is not None:
            value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def cells_of(node: Node, value: Any, language: Language) -> dict[Column, str]:
    if isinstance(node, Column):
        return {node: node.write(value, language)}
    if isinstance(node, Lines):
        return {}
    cells: dict[Column, str] = {}
    for name, part in node.parts.items():
        cells |= cells_of(part, part_of(value, (name,)), language)
    if node.is_optional and value is not None and not any(cells.values()):
        first = next(iter(cells))
        cells[first] = first.notation.write(first.blank, language) or NOTHING
    return cells


def _leaves(node: Node) -> Iterator[Column | Lines]:
    if isinstance(node, Group):
        for part in node.parts.values():
            yield from _leaves(part)
    else:
        yield node


def _is_naught(value: object) -> bool:
    return all(map(_is_naught, value)) if isinstance(value, tuple) else not value
