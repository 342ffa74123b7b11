"""A sheet as a CSV file."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from charset_normalizer import from_bytes

from tablee.kit.spelling import fold
from tablee.kit.words import LANGUAGES, Language
from tablee.packs.files.grids import Cell, Page, Spoilt
from tablee.packs.problems import UnreadableError, words_in
from tablee.packs.spelling import tidy

DELIMITERS = ",;\t|"
KEYS = ("id", "number", "key", "setting")
"""Every sheet has one of these headers."""
SAMPLE = 20_000
"""The characters from which the delimiter is told."""

_ERROR = re.compile(
    r"#(NULL!|NUL!|DIV/0!|VALUE!|VALEUR!|REF!|NAME\?|NOM ?\?|NUM!|NOMBRE!|N/[AD]|SPILL!|ERROR!)|Err ?:\d{3}"
)
_NEEDS_APOSTROPHE = re.compile(rf"'*([=+\-@]|({_ERROR.pattern})$)")
"""A spreadsheet would run such a text as a formula, or we would take it for an error."""
_FORCED_TEXT = re.compile(r'="([^"]*)"')


def read_csv(name: str, data: bytes) -> Iterator[tuple[int, list[Cell]]]:
    encodings = ["utf_8", "utf_16", "cp1252"]
    decoded = from_bytes(data, cp_isolation=encodings, threshold=10, preemptive_behaviour=False).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise UnreadableError("not_text", name=name)
    delimiter = min(DELIMITERS, key=lambda each: _misfit(text[:SAMPLE], each))
    number = 0
    try:
        for number, row in enumerate(_rows(text, delimiter), 1):
            yield number, [cell and _cell(cell) for cell in row]
    except csv.Error:
        raise UnreadableError("quotes", name=name, n=number + 1) from None


def write_csv(page: Page, language: Language) -> bytes:
    file = StringIO()
    # The delimiter that a spreadsheet in that language expects.
    writer = csv.writer(file, delimiter=";" if language == "fr" else ",")
    writer.writerows([_guarded(cell) for cell in row] for row in page.rows)
    return file.getvalue().encode("utf-8-sig")


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    # Strict, since an open quote would swallow rows unseen; but spaces after a closing one are harmless.
    text = re.sub(rf'(?<=[^"{delimiter}\r\n])" +(?=[{delimiter}\r\n]|$)', '"', text)
    return csv.reader(StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)


def _misfit(sample: str, delimiter: str) -> tuple[int, int]:
    """The best delimiter cuts headers out soonest, or else cuts the first row into the most cells."""
    keys = {fold(words_in(language)(f"header.{key}")) for language in LANGUAGES for key in KEYS}
    rows = list(csv.reader(StringIO(sample, newline=None), delimiter=delimiter, skipinitialspace=True))
    headers = (n for n, row in enumerate(rows) if keys & {*map(fold, row)} and sum(map(bool, row)) > 1)
    return next(headers, SAMPLE), -len(rows[0] if rows else ())


def _cell(raw: str) -> Cell:
    text = tidy(raw)
    if _ERROR.fullmatch(text):
        return Spoilt("error", text)
    if forced := _FORCED_TEXT.fullmatch(text):
        return forced[1]
    return text[1:] if text.startswith("'") and _NEEDS_APOSTROPHE.match(text) else text


def _guarded(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _NEEDS_APOSTROPHE.match(cell) else cell
