"""What is wrong with a pack, where, and how to mend it, in the reader's language."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tablee.engine.errors import TableeError
from tablee.kit.words import Language, Words
from tablee.packs.spelling import Lexicon

if TYPE_CHECKING:
    from tablee.packs.edition import Edition

LOCALE = Path(__file__).parent / "locale"
MOST_PROBLEMS = 500
"""Then the check stops, since each may read a whole table for the nearest name."""

FieldPath = tuple[str | int, ...]
"""From a row down to a value, by field names, keys and positions."""


@cache
def words_in(language: Language) -> Words:
    return Words(LOCALE, language)


class Problem(Struct, frozen=True):
    """It is placed twice, as far as each is known: in the file, and in the pack."""

    message: str
    sheet: str = ""
    row: int | None = None
    column: str = ""
    """Its header."""
    cell: str = ""
    """As a spreadsheet calls it: `C12`."""
    table: str = ""
    id: str = ""
    field: FieldPath = ()

    def told(self, words: Words) -> str:
        place = [
            self.sheet,
            words("place.row", n=self.row) if self.row else "",
            self.id,
            words("place.column", name=self.column) if self.column else "",
        ]
        where = ", ".join(filter(None, place)) + (f" ({self.cell})" if self.cell else "")
        return words("place.problem", where=where, message=self.message) if where else self.message


class PackError(TableeError):
    def __init__(
        self, problems: Iterable[Problem], language: Language, edition: "Edition | None" = None
    ) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        self.edition = edition
        """The faulty pack, if its rows could be read."""
        super().__init__(_summary(self.problems, words_in(language)))


class PackExistsError(TableeError):
    """An installed pack has that name."""


class NoSuchPackError(TableeError):
    """No installed pack has that name."""


class UnreadableError(Exception):
    """A file or a cell, with the message `problem.<key>`. It becomes a `Problem` once its place is known."""

    def __init__(self, key: str, /, *, near: str = "", **details: object) -> None:
        super().__init__(key)
        self.key, self.near, self.details = key, near, details

    def told(self, words: Words) -> str:
        details = {name: _in(words.language, detail) for name, detail in self.details.items()}
        message = words(f"problem.{self.key}", **details)
        return f"{message} {words('did_you_mean', name=self.near)}" if self.near else message


class Findings:
    """Gathers the problems that refuse a pack, and the notes that do not."""

    def __init__(self, language: Language) -> None:
        self.language, self.words = language, words_in(language)
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []

    def refuse(self, error: UnreadableError, **place: Any) -> None:
        self.add(Problem(error.told(self.words), **place))

    def add(self, problem: Problem) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            raise PackError([*self.problems, Problem(self.words("problems.stopped"))], self.language)
        self.problems.append(problem)

    def note(self, error: UnreadableError, **place: Any) -> None:
        if len(self.notes) < MOST_PROBLEMS:
            self.notes.append(Problem(error.told(self.words), **place))


def _in(language: Language, detail: object) -> object:
    if isinstance(detail, Lexicon):
        return ", ".join(filter(None, detail.names(language)))
    return detail[language] if isinstance(detail, dict) else detail


def _summary(problems: Sequence[Problem], words: Words) -> str:
    if len(problems) == 1:
        return problems[0].told(words)
    return "\n".join([words("problems", n=len(problems)), *(f"- {each.told(words)}" for each in problems)])
