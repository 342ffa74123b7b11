"""What every form of file holds: sheets of cells, and pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal, NamedTuple

from tablee.packs import limits
from tablee.packs.problems import UnreadableError


class Spoilt(NamedTuple):
    """A cell that no longer holds what was typed in it."""

    cause: Literal["date", "decimal", "error", "formula"]
    text: str


Cell = str | Spoilt


class Grid(NamedTuple):
    """A sheet as it was read."""

    name: str
    rows: dict[int, Sequence[Cell]]
    """Those that hold something, by their number from 1."""
    is_csv: bool = False


@dataclass
class Book:
    grids: list[Grid] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    """By the name that cells give them."""
    _rows: int = 0

    def add(self, name: str, rows: Iterable[tuple[int, Sequence[Cell]]], *, is_csv: bool = False) -> None:
        if len(self.grids) == limits.MOST_SHEETS:
            raise UnreadableError("too_many_sheets", n=limits.MOST_SHEETS)
        kept = {}
        for number, cells in rows:
            if any(cells[limits.MOST_COLUMNS :]):
                raise UnreadableError("too_many_columns", name=name, n=limits.MOST_COLUMNS)
            if any(cells):
                kept[number] = cells[: limits.MOST_COLUMNS]
                self._rows += 1
            if self._rows > limits.MOST_ROWS:
                raise UnreadableError("too_many_rows", n=limits.MOST_ROWS)
        self.grids.append(Grid(name, kept, is_csv))


class Heading(NamedTuple):
    """A column, or a row of a sheet of settings, as a workbook guides the one who fills it."""

    title: str
    help: str = ""
    choices: Sequence[str] = ()
    bounds: tuple[int, int] | None = None
    """Of a whole number. Any other cell is text."""
    width: int = 0
    """The least, in characters."""
    is_drawing: bool = False


class Page(NamedTuple):
    """A sheet to write."""

    name: str
    rows: Sequence[Sequence[str | int]]
    """The first holds the headers."""
    headings: Sequence[Heading] = ()
    form: Literal["table", "settings", "help"] = "table"
    """Settings are a row for each heading, with its value in the second column. In help, a lone cell is a
    paragraph, and what follows an empty row is a title."""


def cell_name(row: int, index: int) -> str:
    """`A1` for the first row and the column 0."""
    high, low = divmod(index, len(ascii_uppercase))
    return f"{ascii_uppercase[high - 1] if high else ''}{ascii_uppercase[low]}{row}"
