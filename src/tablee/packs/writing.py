"""Writes a whole pack as a workbook, or as CSV files."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from tablee.kit.words import Language
from tablee.packs.edition import Edition
from tablee.packs.files import as_files, zipped
from tablee.packs.files.grids import Heading, Page
from tablee.packs.pictures import file_name
from tablee.packs.problems import words_in
from tablee.packs.sheets.guide import column_help, help_page
from tablee.packs.sheets.layout import Column, Sheet
from tablee.packs.sheets.records import Record, records_of
from tablee.packs.sheets.schema import all_sheets, sheets_of
from tablee.packs.sheets.values import Number, Prose, Word

PROSE_WIDTH = 20
"""Names and texts get room to type in, even while their columns are empty."""


def write(edition: Edition, language: Language, form: Literal["xlsx", "zip"]) -> bytes:
    if form == "zip":
        return zipped(csv_files(edition, language))
    # Not at the top: the library takes longer to import than most commands take to run.
    from tablee.packs.files.workbook_writer import write_workbook

    words, pictures = words_in(language), _pictures(edition)
    titles = words("header.photo_name"), words("header.picture")
    headings = [Heading(title, words("help.photos"), width=PROSE_WIDTH) for title in titles]
    rows = [titles, *((name, "") for name in pictures)]
    return write_workbook([*_pages(edition, language), Page(words("sheet.photos"), rows, headings)], pictures)


def csv_files(edition: Edition, language: Language) -> dict[str, bytes]:
    """By their paths in a folder."""
    return as_files(list(_pages(edition, language)), _pictures(edition), language)


def _pictures(edition: Edition) -> dict[str, bytes]:
    return {file_name(each): edition.pictures[each] for each in edition.photos if each in edition.pictures}


def _pages(edition: Edition, language: Language) -> Iterator[Page]:
    yield help_page(edition, language)
    by_sheet: dict[Sheet, list[Record]] = {sheet: [] for sheet in all_sheets(edition.game)}
    for record in _records(edition, language):
        by_sheet[record.sheet].append(record)
    for sheet, records in by_sheet.items():
        name = sheet.label[language]
        headings = [_heading(edition, column, language) for column in sheet.columns]
        rows = [[_typed(column, str(each.cells[column])) for column in sheet.columns] for each in records]
        if sheet.keys:
            yield Page(name, [[heading.title for heading in headings], *rows], headings)
        else:
            top = [words_in(language)(f"header.{key}") for key in ("setting", "value", "help")]
            settings = ([each.title, cell, each.help] for each, cell in zip(headings, rows[0], strict=True))
            yield Page(name, [top, *settings], headings, "settings")


def _records(edition: Edition, language: Language) -> Iterator[Record]:
    for table, sheet in sheets_of(edition.game).items():
        before, now = edition.contents.builtin().rows(table), edition.pack.rows(table)
        for id in before | now:
            look = edition.contents.full_look(edition.pack, table, id)
            look = replace(look, photo=look.photo and file_name(look.photo))
            yield from records_of(sheet, id, now.get(id), before.get(id), look, language)


def _typed(column: Column, text: str) -> str | int:
    if isinstance(column.notation, Word) and column.notation.line_break == "/":
        return text.replace("/", "\n")
    return int(text) if text and isinstance(column.notation, Number) else text


def _heading(edition: Edition, column: Column, language: Language) -> Heading:
    notation, choices = column.notation, column.notation.choices(language)
    if isinstance(notation, Word) and column.refers:
        choices = list(edition.pack.rows(column.refers))
    bounds = (notation.least, notation.most) if isinstance(notation, Number) else None
    width = PROSE_WIDTH if isinstance(notation, Prose) and column.path else 0
    help = column_help(edition, column, language)
    return Heading(column.label[language], help, choices, bounds, width, notation.is_drawing)
