"""A row of a sheet, which knows where its cells are; and a pack's rows as such records."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablee.kit.content import Look
from tablee.kit.words import Language
from tablee.packs.files.grids import Cell
from tablee.packs.sheets.layout import Column, Sheet, cells_of, part_of
from tablee.packs.sheets.values import YES_OR_NO


class Spot(NamedTuple):
    """Where a file has a column, or a setting."""

    header: str
    x: int
    """The column's position, from 0."""
    row: int | None = None
    """A setting's."""


@dataclass(frozen=True)
class Record:
    sheet: Sheet
    cells: Mapping[Column, Cell]
    """A column that is not there keeps the built-in value."""
    name: str = ""
    """Of the sheet in the file, if it comes from one."""
    row: int | None = None
    spots: Mapping[Column, Spot] = field(default_factory=dict)


def records_of(
    sheet: Sheet, id: str, row: Any, builtin: Any, look: Look, language: Language
) -> Iterator[Record]:
    """A row and its lines. What the built-in row has and this one lacks is there too, marked as removed."""

    def record(sheet: Sheet, value: Any, builtin: Any, more: Mapping[Column, str]) -> Record:
        cells = cells_of(sheet.shape, builtin if value is None else value, language)
        if sheet.id:
            cells[sheet.id] = id
        if sheet.remove:
            cells[sheet.remove] = YES_OR_NO.write(True, language) if value is None else ""
        return Record(sheet, {**cells, **more})

    looks = {column: column.write(getattr(look, name), language) for name, column in sheet.looks.items()}
    yield record(sheet, row, builtin, looks)
    for lines in sheet.lines:
        assert lines.sheet.key
        before = lines.keyed(part_of(builtin, lines.path))
        now = before if row is None else lines.keyed(part_of(row, lines.path))
        for key in before | now:
            name = {lines.sheet.key: lines.sheet.key.write(key, language)}
            yield record(lines.sheet, now.get(key), before.get(key), name)
