"""Reads an .xlsx workbook. Formulas give the values that were saved with them, and are never run."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, datetime, time, timedelta
from functools import cached_property
from io import BytesIO
from itertools import islice
from typing import Any

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.drawings import find_images
from openpyxl.reader.excel import ExcelReader
from openpyxl.xml.constants import REL_NS

from tablee.packs.files.grids import Book, Cell, Grid, Spoilt
from tablee.packs.problems import UnreadableError
from tablee.packs.spelling import tidy

LAST_ROW = 2**20
RETURN = "_x000D_"
"""How Excel stores the first half of a Windows line break."""


def read_workbook(data: bytes) -> Book:
    book = Book()
    # openpyxl warns of each feature that it would not write back.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        reader = _opened(data, values=False)
        values = _SavedValues(data)
        with closing(reader.wb):
            paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            for sheet in reader.wb.worksheets:
                book.add(sheet.title, values.filled_in(sheet))
                book.pictures |= _pictures(reader, paths[sheet.title], book.grids[-1])
    return book


def _opened(data: bytes, *, values: bool) -> Any:
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=values, keep_links=False)
    reader.read()
    return reader


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs declare wrong ones.
    return enumerate(islice(sheet.iter_rows(), LAST_ROW), 1)


class _SavedValues:
    """openpyxl gives either formulas or their values. The second reading is made only for a formula."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    @cached_property
    def _workbook(self) -> Any:
        return _opened(self._data, values=True).wb

    def filled_in(self, sheet: Any) -> Iterator[tuple[int, list[Cell]]]:
        saved = None
        for number, row in _rows(sheet):
            if any(cell.data_type == "f" for cell in row):
                saved = saved or _rows(self._workbook[sheet.title])
                values = next(cells for at, cells in saved if at == number)
                yield number, [_computed(*pair) for pair in zip(row, values, strict=True)]
            elif row:
                yield number, [_cell(cell) for cell in row]


def _computed(written: Any, saved: Any) -> Cell:
    # A formula whose value is an empty text has the type `str`.
    if written.data_type == "f" and saved.value is None and saved.data_type != "str":
        return Spoilt("formula", written.value if isinstance(written.value, str) else "=")
    return _cell(saved)


def _cell(cell: Any) -> Cell:
    match cell.value:
        case None:
            return ""
        case str(text):
            return Spoilt("error", text) if cell.data_type == "e" else tidy(text.replace(RETURN, ""))
        case bool(truth):
            return str(truth).upper()
        case datetime() as moment:
            return Spoilt("date", str(moment).removesuffix(" 00:00:00"))
        case date() | time() | timedelta():
            return Spoilt("date", str(cell.value))
        case float(number) if not number.is_integer():
            return Spoilt("decimal", str(number))
    return str(int(cell.value))


def _pictures(reader: Any, path: str, grid: Grid) -> dict[str, bytes]:
    """Each is named by the first cell of the row in which its top corner lies."""
    links = get_rels_path(path)  # type: ignore[no-untyped-call]
    if links not in reader.valid_files:
        return {}
    found: dict[str, bytes] = {}
    for drawing in get_dependents(reader.archive, links).find(f"{REL_NS}/drawing"):
        images: list[Any] = find_images(reader.archive, drawing.target)[1]
        for image in images:
            corner = getattr(image.anchor, "_from", None)
            if corner and isinstance(name := grid.rows.get(corner.row + 1, [""])[0], str) and name:
                picture = image.ref.getvalue()
                if found.setdefault(name, picture) != picture:
                    raise UnreadableError("picture_twice", name=name)
    return found
