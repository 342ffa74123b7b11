"""Finds which game a file is for, what each of its sheets holds, and where their columns are."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tablee.games import find_box, installed
from tablee.kit.spelling import fold, nearest
from tablee.packs.files.grids import Book, Cell, Grid, cell_name
from tablee.packs.problems import Findings, UnreadableError
from tablee.packs.sheets.layout import Column, Sheet
from tablee.packs.sheets.records import Record, Spot
from tablee.packs.sheets.schema import all_sheets, own_label
from tablee.packs.spelling import Lexicon

HEADER_DEPTH = 30
"""So many rows that hold something may stand above the headers."""
MISSPELT = 0.8
"""A name as close as this to one that the file lacks is taken for a slip, and not for an extra."""


class _Fit(NamedTuple):
    """A grid read as a sheet."""

    sheet: Sheet
    header_row: int
    headers: list[Spot]
    score: int


def game_of(book: Book, wanted: str | None) -> str:
    """As its help sheet says, or else as asked, or else the one that its sheets fit best."""
    cells = (cell for grid in book.grids if _is_ours(grid) for row in _top(grid).values() for cell in row)
    stated = next((cell for cell in cells if isinstance(cell, str) and cell in installed()), None)
    if stated and wanted and stated != wanted:
        raise UnreadableError("other_game", found=stated, wanted=wanted)
    if game := stated or wanted:
        return game
    scores = {
        game: sum(fit.score for grid in book.grids for fit in _fits(grid, game)[:1])
        for game in sorted(installed())
        if find_box(game).contents.own_tables
    }
    best = [game for game, score in scores.items() if score == max(scores.values())]
    if not any(scores.values()):
        raise UnreadableError("no_sheet")
    if len(best) > 1:
        raise UnreadableError("which_game", games=", ".join(best))
    return best[0]


def records_in(book: Book, game: str, findings: Findings) -> list[Record]:
    records: list[Record] = []
    names = Lexicon({sheet: sheet.label for sheet in all_sheets(game)})
    grids = [grid for grid in book.grids if grid.rows and not _is_ours(grid)]
    fitted = [(grid, _fits(grid, game)) for grid in grids]
    absent = {
        sheet for sheet in names.labels if not any(fits and fits[0].sheet is sheet for _, fits in fitted)
    }
    for grid, fits in fitted:
        if len(fits) == 1:
            records += _records(grid, fits[0], findings)
        elif fits:
            known = ", ".join(fit.sheet.label[findings.language] for fit in fits)
            findings.refuse(UnreadableError("which_sheet", known=known), sheet=grid.name)
        elif sheet := names.find(grid.name):
            needed = [key.label for key in sheet.keys] or [
                own_label("header.setting"),
                own_label("header.value"),
            ]
            headers = ", ".join(label[findings.language] for label in needed)
            findings.refuse(UnreadableError("no_headers", known=headers), sheet=grid.name)
        elif near := nearest(grid.name, (name for each in absent for name in each.label.values()), MISSPELT):
            findings.refuse(UnreadableError("unknown_sheet", near=near), sheet=grid.name)
        else:
            findings.note(UnreadableError("extra_sheet"), sheet=grid.name)
    if not findings.problems and not any(fits for _, fits in fitted):
        findings.refuse(UnreadableError("no_sheet"))
    return records


def _is_ours(grid: Grid) -> bool:
    return any(_says(grid.name, f"sheet.{name}") for name in ("help", "photos"))


def _says(cell: Cell, key: str) -> bool:
    return isinstance(cell, str) and fold(cell) in map(fold, own_label(key).values())


def _top(grid: Grid) -> dict[int, Sequence[Cell]]:
    return dict(islice(grid.rows.items(), HEADER_DEPTH))


def _fits(grid: Grid, game: str) -> list[_Fit]:
    """The sheet that it is named after, or else those whose headers and ids it has most of."""
    sheets = list(all_sheets(game))
    named = [sheet for sheet in sheets if fold(grid.name) in map(fold, sheet.label.values())]
    fits = [fit for sheet in named or sheets if (fit := _fit(grid, sheet, game))]
    if not named:
        fits = [fit for fit in fits if fit.score > len(fit.sheet.keys)]
    return [fit for fit in fits if fit.score == max(each.score for each in fits)]


def _fit(grid: Grid, sheet: Sheet, game: str) -> _Fit | None:
    for number, row in _top(grid).items():
        headers = [Spot(_text(cell), index) for index, cell in enumerate(row) if cell]
        if not sheet.keys:
            headers = _settings(grid, number, headers)
        found = {sheet.lexicon.find(spot.header): spot for spot in headers}
        found.pop(None, None)
        # A title may be a lone word that is a header too.
        if found and all(key in found for key in sheet.keys) and (len(headers) > 1 or not sheet.keys):
            ids = {id.casefold() for id in find_box(game).contents.builtin().rows(sheet.table)}
            written = (_at(row, found[sheet.id].x) for row in grid.rows.values()) if sheet.id else ()
            is_named = any(
                fold(grid.name).endswith(fold(name)) for name in (*sheet.label.values(), sheet.table)
            )
            has_ids = any(_text(id).casefold() in ids for id in written)
            return _Fit(sheet, number, headers, len(found) + 2 * has_ids + is_named)
    return None


def _settings(grid: Grid, header_row: int, headers: list[Spot]) -> list[Spot]:
    """On a sheet of settings, each row is headed by its name."""
    name, value = (
        next((spot.x for spot in headers if _says(spot.header, f"header.{key}")), None)
        for key in ("setting", "value")
    )
    if name is None or value is None:
        return []
    below = ((number, _text(_at(row, name))) for number, row in grid.rows.items() if number > header_row)
    return [Spot(header, value, number) for number, header in below if header]


def _records(grid: Grid, fit: _Fit, findings: Findings) -> Iterator[Record]:
    spots, header = _spots(grid, fit, findings), grid.rows[fit.header_row]
    below = {number: row for number, row in grid.rows.items() if number > fit.header_row and row != header}
    for number, row in below.items():
        if grid.is_csv and any(row[len(header) :]):
            findings.refuse(UnreadableError("long_row"), sheet=grid.name, row=number)
        elif fit.sheet.keys:
            cells = {column: _at(row, spot.x) for column, spot in spots.items()}
            if any(cells.values()):
                yield Record(fit.sheet, cells, grid.name, number, spots)
    if not fit.sheet.keys:
        cells = {column: _at(grid.rows[spot.row or 0], spot.x) for column, spot in spots.items()}
        yield Record(fit.sheet, cells, grid.name, None, spots)


def _spots(grid: Grid, fit: _Fit, findings: Findings) -> dict[Column, Spot]:
    lexicon = fit.sheet.lexicon
    found = [(spot, lexicon.find(spot.header)) for spot in fit.headers]
    present = {column for _, column in found}
    absent = [name for each in fit.sheet.columns if each not in present for name in each.label.values()]
    spots: dict[Column, Spot] = {}
    for spot, column in found:
        if column and spots.setdefault(column, spot) is spot:
            continue
        near = "" if column else nearest(spot.header, absent, MISSPELT)
        key = "column_twice" if column else "unknown_column" if near else "extra_column"
        row = spot.row or fit.header_row
        (findings.refuse if column or near else findings.note)(
            UnreadableError(key, near="" if column else nearest(spot.header, absent)),
            sheet=grid.name,
            row=row,
            column=spot.header,
            cell=cell_name(row, spot.x),
        )
    return spots


def _at(row: Sequence[Cell], index: int) -> Cell:
    return row[index] if index < len(row) else ""


def _text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.text
