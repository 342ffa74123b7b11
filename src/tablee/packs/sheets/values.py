"""How a number, a truth, a word or a name is written in a cell, and read from it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, ClassVar

from tablee.kit.words import Language, Words
from tablee.packs.problems import UnreadableError
from tablee.packs.spelling import Lexicon, Speller

NOTHING = "()"
"""An empty value, where an empty cell would mean another."""

_NUMBER = re.compile(r"[+-]?\d{1,18}([.,]\d{1,18})?([Ee][+-]\d\d?)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_MONTH = "jan|feb|f[eé]v|mar|apr|avr|ma[yi]|jun|jui|jul|aug|ao[uû]|sep|oct|nov|d[eé]c"
_DATE = re.compile(
    rf"(\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{4}})([ T]\d\d?:.*)?"
    rf"|0\d/\d\d?(/\d\d)?|\d\d?/0\d(/\d\d)?|\d\d?/\d\d?/0\d"
    rf"|\d\d?[- ]({_MONTH})\w{{0,2}}\.?([- ]\d+)?|({_MONTH})\w{{0,2}}\.?-\d+|\d\d?:\d\d:\d\d",
    re.IGNORECASE,
)
_SIGNS = str.maketrans({"−": "-", "–": "-", "…": "..."})
"""What a spreadsheet corrects as one types."""


class Notation(ABC):
    is_atom: ClassVar[bool] = True
    """Its text never holds a comma."""
    is_drawing: bool = False
    """It is made of signs, which differ by their case and must line up."""

    @abstractmethod
    def write(self, value: Any, language: Language) -> str: ...

    @abstractmethod
    def read(self, text: str, spell: Speller) -> Any:
        """Raises an UnreadableError."""

    @abstractmethod
    def describe(self, words: Words) -> str: ...

    def choices(self, language: Language) -> list[str]:
        return []


def refuse_date(text: str) -> None:
    """In a CSV file, nothing but its look tells that a spreadsheet made a date of a cell."""
    if _DATE.fullmatch(text):
        raise UnreadableError("date", text=text)


def whole_number(text: str) -> int | None:
    if _GROUPED.fullmatch(text):
        raise UnreadableError("grouped", text=text)
    if not _NUMBER.fullmatch(text := text.translate(_SIGNS)):
        return None
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else None


@dataclass(frozen=True)
class Number(Notation):
    least: int
    most: int

    def write(self, value: int, language: Language) -> str:
        return str(value)

    def read(self, text: str, spell: Speller) -> int:
        number = whole_number(text)
        if number is None or not self.least <= number <= self.most:
            refuse_date(text)
            raise UnreadableError("number", text=text, least=self.least, most=self.most)
        return number

    def describe(self, words: Words) -> str:
        return words("form.number", least=self.least, most=self.most)


@dataclass(frozen=True)
class Choice(Notation):
    lexicon: Lexicon[Any]
    otherwise: Number | None = None

    def write(self, value: object, language: Language) -> str:
        return self.lexicon.labels[value][language] if value in self.lexicon.labels else str(value or "")

    def read(self, text: str, spell: Speller) -> object:
        if (found := self.lexicon.find(text)) is not None:
            return found
        if self.otherwise and whole_number(text) is not None:
            return self.otherwise.read(text, spell)
        raise UnreadableError("choice", near=self.lexicon.nearest(text), text=text, known=self.lexicon)

    def describe(self, words: Words) -> str:
        number = [self.otherwise.describe(words)] if self.otherwise else []
        return words("form.choice", known=", ".join([*self.choices(words.language), *number]))

    def choices(self, language: Language) -> list[str]:
        return list(filter(None, self.lexicon.names(language)))


YES_OR_NO = Choice(
    Lexicon(
        {True: {"en": "yes", "fr": "oui"}, False: {"en": "no", "fr": "non"}},
        dict.fromkeys(("y", "o", "x", "1", "true", "vrai"), True)
        | dict.fromkeys(("n", "0", "false", "faux"), False),
    )
)


@dataclass(frozen=True)
class Word(Notation):
    """A text that the rules read: an id, or several, or effects."""

    is_atom: ClassVar[bool] = False

    line_break: str = " "
    is_drawing: bool = False
    phrase: Callable[[str], str] | None = None

    def write(self, value: str, language: Language) -> str:
        return value

    def read(self, text: str, spell: Speller) -> str:
        if text == NOTHING:
            return ""
        refuse_date(text)
        text = " ".join(text.translate(_SIGNS).replace("\n", self.line_break).split())
        if self.is_drawing:
            return text.replace(" ", "") if self.line_break == "/" else text
        if re.fullmatch(r"\d{1,2}[.,]0+", text):
            return str(whole_number(text))
        if self.phrase:
            text = self.phrase(text)
        elif self.line_break == ", ":
            text = re.sub(r" ?([,;] ?)+", ", ", text).strip(", ")
        return spell(text)

    def describe(self, words: Words) -> str:
        return words("form.grid") if self.line_break == "/" else ""


@dataclass(frozen=True)
class Prose(Notation):
    """A text that only people read."""

    is_atom: ClassVar[bool] = False

    longest: int

    def write(self, value: str, language: Language) -> str:
        return value

    def read(self, text: str, spell: Speller) -> str:
        if len(text) > self.longest:
            raise UnreadableError("too_long", n=self.longest)
        return text.replace("\n", " ")

    def describe(self, words: Words) -> str:
        return ""
