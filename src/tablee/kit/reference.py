"""A game's rules reference: a one-page "how to play" and numbered rules, in `reference/<language>.toml`.

A game with a booklet says in `reference/booklet.toml` where each range of rules is printed.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tablee.kit.words import Language


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    icon: str
    text: str


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    number: str
    title: str
    text: str
    """Plain text. A blank line parts paragraphs; other rules' numbers in it become links."""
    source: Literal["booklet", "published", "ours"]
    place: str = ""
    """The booklet's pages or section on this subject, if it has any."""


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    rules: tuple[Rule, ...]


class Reference(Struct, frozen=True, forbid_unknown_fields=True):
    how_to_play: tuple[Topic, ...]
    chapters: tuple[Chapter, ...]

    @property
    def rules(self) -> dict[str, Rule]:
        """By their numbers."""
        return {rule.number: rule for chapter in self.chapters for rule in chapter.rules}


@cache
def load_reference(game_folder: Path, language: Language) -> Reference:
    folder = game_folder / "reference"
    reference = msgspec.toml.decode((folder / f"{language}.toml").read_bytes(), type=Reference)
    places = _places(folder / "booklet.toml", language)
    chapters = (
        Chapter(chapter.title, tuple(replace(r, place=places.get(r.number, "")) for r in chapter.rules))
        for chapter in reference.chapters
    )
    return replace(reference, chapters=tuple(chapters))


def numbers_in(ranges: str) -> list[str]:
    """Spells out a list such as "H-58, H-60 to H-64"."""
    return [
        f"{letter}-{number}"
        for letter, first, last in re.findall(r"\b([A-Z])-(\d+)(?: to \1-(\d+))?", ranges)
        for number in range(int(first), int(last or first) + 1)
    ]


def _places(path: Path, language: Language) -> dict[str, str]:
    """A place is worded for each language, or once if it is only pages."""
    if not path.exists():
        return {}
    written = msgspec.toml.decode(path.read_bytes(), type=dict[str, str | dict[Language, str]])
    return {
        number: place if isinstance(place, str) else place[language]
        for ranges, place in written.items()
        for number in numbers_in(ranges)
    }
