"""How commands speak: in the reader's language, as tables or as JSON."""

import os
import sys
from pathlib import Path

import msgspec
from rich import box
from rich.console import Console
from rich.table import Table

from tablee.kit.words import LANGUAGES, Language, Words

LOCALE = Path(__file__).parent / "locale"


def words_in(language: Language | None) -> Words:
    """The command line's own messages. With no language, in the terminal's, or else in English."""
    setting = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return Words(LOCALE, language or next((each for each in LANGUAGES if setting.startswith(each)), "en"))


class Screen(Console):
    """Prints text as it is, with no markup or colouring read into it."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, highlight=False, emoji=False)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def plain_table(*headings: str) -> Table:
    return Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def print_json(value: object) -> None:
    # As bytes, since JSON is UTF-8 whatever the terminal's encoding.
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")
