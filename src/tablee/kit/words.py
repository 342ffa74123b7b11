"""Keys put into a reader's language.

A catalogue is a folder of gettext files for each language, whose message ids are keys. In a message:

    {n}                 the value
    {n:+}               with its sign
    {n:card|cards}      the word alone, singular or plural by the language's rule
    {who:seat}          the name of that seat
    {id:card.}          the message `card.<id>`

A tuple becomes a list ("a, b, and c") of its items, each formatted as asked.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property, lru_cache
from pathlib import Path
from string import Formatter
from typing import Literal, Self, get_args

from babel import Locale
from babel.lists import format_list
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from tablee.engine.errors import unknown

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def catalogue(folder: Path, language: str) -> dict[str, str]:
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES)
    messages: dict[str, str] = {}
    for path in sorted((folder / language).glob("*.po")):
        with path.open("rb") as file:
            messages |= {str(m.id): str(m.string) for m in read_po(file, abort_invalid=True) if m.id}
    return messages


@lru_cache(maxsize=16384)
def _parsed(message: str) -> list[tuple[str, str, str]]:
    return [(text, field or "", spec or "") for text, field, spec, _ in Formatter().parse(message)]


@lru_cache(maxsize=1 << 10)
def _is_singular(language: str, number: int) -> bool:
    return Locale(language).plural_form(number) == "one"


@lru_cache(maxsize=1 << 10)
def _listed(language: str, *items: str) -> str:
    return format_list(items, locale=language)


@lru_cache(maxsize=1 << 10)
def _alternatives(language: str, *items: str) -> str:
    return format_list(items, "or", locale=language)


@cache
def _percent_sign(language: str) -> str:
    return str(Locale(language).percent_formats[None].suffix[0])


@lru_cache(maxsize=1 << 10)
def _in_tenths(language: str, tenths: int) -> str:
    return format_decimal(tenths / 10, "0.0", locale=language)


def capital(text: str) -> str:
    # str.capitalize would lower the names inside.
    return text[:1].upper() + text[1:]


def verbatim(text: str) -> str:
    """A message that says just this, whatever braces it holds."""
    return text.replace("{", "{{").replace("}", "}}")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


class Words(Formatter):
    """Call it with a key and the message's arguments. A missing key raises, so that tests find it."""

    def __init__(
        self,
        folder: Path,
        language: Language,
        seat_names: Sequence[str] = (),
        first: Mapping[str, str] | None = None,
    ) -> None:
        """The messages of `first` come before the catalogue's."""
        self._messages, self._first = catalogue(folder, language), first or {}
        self._seat_names = seat_names
        self.language = language
        self.edition = f"{language}+pack" if first else language
        """For one game and one pack, words of the same edition differ only by the names of the seats."""

    def __call__(self, key: str, /, **args: object) -> str:
        message = self._first[key] if key in self._first else self._messages[key]
        if "{" not in message and "}" not in message:
            return message
        said = ""
        for text, field, spec in _parsed(message):
            said += text
            if field:
                value = args[field] if field in args else self.get_field(field, (), args)[0]
                is_plain = not spec and type(value) in (str, int)
                said += f"{value}" if is_plain else self.format_field(value, spec)
        return said

    def __contains__(self, key: str) -> bool:
        return key in self._messages or key in self._first

    def seat(self, seat: int) -> str:
        return self._seat_names[seat]

    def all_of(self, items: Iterable[str]) -> str:
        """Such as "a, b, and c"."""
        return _listed(self.language, *items)

    def one_of(self, items: Iterable[str]) -> str:
        """Such as "a, b, or c"."""
        return _alternatives(self.language, *items)

    def naming(self, seat: int, name: str) -> Self:
        """The same words, with a name for a side that follows the match's seats."""
        words = copy(self)
        words._seat_names = (*self._seat_names[:seat], name)
        return words

    @cached_property
    def anonymous(self) -> Self:
        """The same words, for texts that tables share. Naming a seat raises, so that tests find it."""
        words = copy(self)
        words._seat_names = ()
        return words

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, (tuple, list)):
            return _listed(self.language, *[self.format_field(item, format_spec) for item in value])
        if format_spec.endswith(".") and "|" not in format_spec:
            return self(f"{format_spec}{value}")
        if isinstance(value, int):
            if format_spec == "seat":
                return self._seat_names[value]
            if format_spec == "+":
                return signed(value)
            if "|" in format_spec:
                one, many = format_spec.split("|")
                return one if _is_singular(self.language, value) else many
        return format(value, format_spec)


def percent(words: Words, chance: float, *, exact: bool = False) -> str:
    """Most odds leave something out, so only `exact` ones are ever called certain."""
    points = round(chance * 100)
    shown = points if exact else ">99" if points > 99 else points or "<1"
    return f"{shown}{_percent_sign(words.language)}"


def decimal(words: Words, number: float) -> str:
    """To a tenth."""
    return _in_tenths(words.language, round(number * 10))
