"""Writes an .xlsx workbook that guides its reader, and in which a spreadsheet has nothing to mangle."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from math import ceil
from textwrap import shorten
from typing import Any

from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from tablee.packs.files.grids import Heading, Page

SPARE_ROWS = 500
"""Under the last row, so many have its drop-down lists too."""
NARROWEST, WIDEST = 7, 48
LINE_POINTS = 15
THUMBNAIL_PIXELS = 120
HELP_WIDTHS = (26, 30, 80)
LONGEST_TITLE, LONGEST_PROMPT = 32, 255
"""Beyond these, Excel calls the workbook damaged. The second also holds for a drop-down list."""


def write_workbook(pages: Sequence[Page], pictures: Mapping[str, bytes]) -> bytes:
    """Each picture goes beside the row of the last page that its name begins."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for style in _styles():
        workbook.add_named_style(style)
    for page in pages:
        sheet = workbook.create_sheet(page.name)
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        (_fill_help if page.form == "help" else _fill)(sheet, page)
    _paste(workbook.worksheets[-1], pages[-1], pictures)
    workbook.save(file := BytesIO())
    return file.getvalue()


def _styles() -> Iterator[NamedStyle]:
    def style(name: str, font: Font, side: Any = "left", number_format: str = "@") -> NamedStyle:
        alignment = Alignment(horizontal=side, vertical="top", wrap_text=True)
        return NamedStyle(name, font, alignment=alignment, number_format=number_format)

    yield style("text", Font("Calibri", 11))
    yield style("number", Font("Calibri", 11), "center", "General")
    yield style("drawing", Font("Courier New", 11))
    yield style("key", Font("Calibri", 11, bold=True))
    yield style("aside", Font("Calibri", 11, color="5A6270"))
    for name, side in (("text", "left"), ("number", "center"), ("drawing", "left")):
        header = style(f"{name} header", Font("Calibri", 11, bold=True, color="FFFFFF"), side)
        header.fill = PatternFill("solid", fgColor="3B4A63")
        yield header


def _put(sheet: Worksheet, row: int, column: int, value: str | int, style: str) -> None:
    cell = sheet.cell(row, column, None if value == "" else value)
    cell.style = style
    if isinstance(value, str) and value:
        cell.data_type = "s"  # openpyxl takes `=…` for a formula, and `#N/A` for an error.


def _fill(sheet: Worksheet, page: Page) -> None:
    is_table = page.form == "table"
    widths = [_width(*column) for column in zip(*page.rows, strict=True)]
    styles = ["number" if each.bounds else "drawing" if each.is_drawing else "text" for each in page.headings]
    if is_table:
        # Courier is a quarter wider.
        widths = [
            max(width * 5 // 4 if each.is_drawing else width, each.width)
            for width, each in zip(widths, page.headings, strict=True)
        ]
    else:
        widths[-1], styles = HELP_WIDTHS[-1], ["text"] * len(widths)
    for y, row in enumerate(page.rows, 1):
        for x, value in enumerate(row, 1):
            style = f"{styles[x - 1]} header" if y == 1 else "key" if x == 1 else styles[x - 1]
            if value != "":
                _put(sheet, y, x, value, "aside" if not is_table and y > 1 and x > 2 else style)
    for x, width in enumerate(widths, 1):
        column: Any = sheet.column_dimensions[get_column_letter(x)]
        # Empty cells, and so new rows, take their column's format.
        model = sheet.parent._named_styles[styles[x - 1]]  # type: ignore[union-attr]
        column.width, column.number_format, column.alignment = width, model.number_format, model.alignment
    for n, heading in enumerate(page.headings, 1):
        letter = get_column_letter(n)
        _guide(
            sheet, heading, f"{letter}2:{letter}{len(page.rows) + SPARE_ROWS}" if is_table else f"B{n + 1}"
        )
    sheet.freeze_panes, sheet.print_options.gridLines = "B2", True


def _guide(sheet: Worksheet, heading: Heading, cells: str) -> None:
    rule = DataValidation(allow_blank=True, showInputMessage=bool(heading.help), sqref=cells)
    rule.promptTitle = heading.title[:LONGEST_TITLE]
    rule.prompt = rule.error = shorten(heading.help, LONGEST_PROMPT, placeholder="…") or None
    choices = ",".join(heading.choices)
    if heading.bounds:
        rule.type, rule.operator, rule.showErrorMessage = "whole", "between", True
        rule.formula1, rule.formula2 = map(str, heading.bounds)
    elif choices and len(choices) <= LONGEST_PROMPT:
        # It suggests and does not insist: the other language is as good, and so is a row just added.
        rule.type, rule.formula1 = "list", f'"{choices}"'
    if rule.type or heading.help:
        sheet.add_data_validation(rule)


def _fill_help(sheet: Worksheet, page: Page) -> None:
    sheet.sheet_view.showGridLines = False
    for x, width in enumerate(HELP_WIDTHS, 1):
        sheet.column_dimensions[get_column_letter(x)].width = width
    for y, row in enumerate(page.rows, 1):
        is_title = y == 1 or not page.rows[y - 2]
        for x, value in enumerate(row, 1):
            _put(sheet, y, x, value, "text header" if is_title else "key" if x < len(row) - 1 else "text")
        if len(row) == 1:
            sheet.merge_cells(start_row=y, end_row=y, start_column=1, end_column=len(HELP_WIDTHS))
            # A spreadsheet fits the height of all rows but merged ones.
            sheet.row_dimensions[y].height = LINE_POINTS * ceil(len(str(row[0])) / sum(HELP_WIDTHS)) + 4


def _paste(sheet: Worksheet, page: Page, pictures: Mapping[str, bytes]) -> None:
    for y, row in enumerate(page.rows, 1):
        if row and (picture := pictures.get(str(row[0]))):
            image = Image(BytesIO(picture))
            scale = THUMBNAIL_PIXELS / max(image.width, image.height)
            image.width, image.height = ceil(image.width * scale), ceil(image.height * scale)
            sheet.add_image(image, f"B{y}")
            sheet.row_dimensions[y].height = THUMBNAIL_PIXELS * 0.8


def _width(header: str | int, *cells: str | int) -> int:
    """A header may wrap between its words; other cells only past the widest column."""
    lines = (line for cell in cells for line in str(cell).splitlines())
    half_header = "-" * (len(str(header)) // 2 + 2)
    return min(WIDEST, max(NARROWEST, *map(len, (*str(header).split(), half_header, *lines))) + 3)
