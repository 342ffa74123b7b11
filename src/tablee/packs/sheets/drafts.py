"""All that a file says of one row, gathered from the sheets that hold it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import NODEFAULT

from tablee.kit.content import BasePack
from tablee.kit.words import Language
from tablee.packs import limits
from tablee.packs.files.grids import Cell, Spoilt, cell_name
from tablee.packs.problems import FieldPath, Findings, UnreadableError
from tablee.packs.sheets.layout import Column, Lines, Sheet
from tablee.packs.sheets.records import Record
from tablee.packs.sheets.values import Number, Prose, Word
from tablee.packs.spelling import Speller


@dataclass
class Draft:
    sheet: Sheet
    id: str
    record: Record | None = None
    lines: dict[Sheet, dict[Any, Record]] = field(default_factory=lambda: defaultdict(dict))
    is_copy: bool = False
    """It starts from another row, whose lines it keeps only if it has none of its own."""
    order: dict[Lines, list[Any]] = field(default_factory=dict)
    """The keys of the lines that the row ends up with."""

    def place(self, path: FieldPath, language: Language) -> dict[str, Any]:
        """Of a value of the row, as the fields of a `Problem`."""
        sheet, record, rest = self.sheet, self.record, path
        for lines in self.sheet.lines:
            if path[: len(lines.path)] == lines.path and (path or not record):
                sheet, given = lines.sheet, self.lines[lines.sheet]
                key, rest = (*path, None)[len(lines.path)], path[len(lines.path) + 1 :]
                if lines.lengths and isinstance(key, int):
                    key = dict(enumerate(self.order.get(lines, ()))).get(key)
                record = (
                    given.get(key) if key in self.order.get(lines, ()) else next(iter(given.values()), None)
                )
        fitting = (each for each in sheet.columns if _overlap(each.path, rest) and each not in sheet.keys)
        column = next((each for each in fitting if each is not sheet.remove), None)
        if not path and sheet.lines:
            column = None
        return self.place_of(record or Record(sheet, {}), column, language) | {"field": path}

    def place_of(self, record: Record, column: Column | None, language: Language) -> dict[str, Any]:
        spot = record.spots.get(column) if column else None
        row = (spot and spot.row) or record.row
        return {
            "sheet": record.name or record.sheet.label[language],
            "row": row,
            "column": spot.header if spot else column.label[language] if column else "",
            "cell": cell_name(row, spot.x) if spot and row else "",
            "table": self.sheet.table,
            "id": self.id,
        }


Drafts = dict[tuple[str, str], Draft]
"""By table and id."""


def read_cell(column: Column, cell: Cell, spell: Speller) -> Any:
    if isinstance(cell, Spoilt):
        if cell.cause != "decimal" or not isinstance(column.notation, Prose | Number):
            raise UnreadableError(cell.cause, text=cell.text)
        cell = cell.text
    if len(cell) > limits.MOST_CHARACTERS:
        raise UnreadableError("too_long", n=limits.MOST_CHARACTERS)
    if cell:
        return column.notation.read(cell, spell)
    if column.blank is NODEFAULT:
        raise UnreadableError("empty")
    return column.blank


def gather(
    records: Iterable[Record], sheets: Mapping[str, Sheet], builtin: BasePack, findings: Findings
) -> Drafts:
    drafts: Drafts = {}
    ids = {table: {id.casefold(): id for id in builtin.rows(table)} for table in sheets}
    # A table's own sheet comes first, so that it gives added rows their order and their spelling.
    for record in sorted(records, key=lambda record: record.sheet.key is not None):
        sheet, column = record.sheet, record.sheet.id
        draft = Draft(sheets[sheet.table], "")
        try:
            if column:
                id = _key(column, record)
                draft.id = ids[sheet.table].setdefault(str(id).casefold(), str(id))
            draft = drafts.setdefault((sheet.table, draft.id), draft)
            if sheet.key:
                column, given = sheet.key, draft.lines[sheet]
                key = _key(column, record)
                first = given.setdefault(key.casefold() if isinstance(key, str) else key, record)
            else:
                first = draft.record = draft.record or record
            if first is not record:
                raise UnreadableError("row_twice", sheet=first.name, n=first.row or 1)
        except UnreadableError as error:
            findings.refuse(error, **draft.place_of(record, column, findings.language))
    return drafts


def _key(column: Column, record: Record) -> Any:
    key = read_cell(column, record.cells[column], Speller())
    return Word().read(key, Speller()) if isinstance(column.notation, Prose) else key


def _overlap(column: FieldPath, value: FieldPath) -> bool:
    return column == value[: len(column)] or (bool(value) and value == column[: len(value)])
