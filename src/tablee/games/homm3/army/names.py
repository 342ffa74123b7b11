"""Finds things by their id or their name in either language, whatever its case, accents and spacing."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from tablee.games.homm3.army.refusal import UnreadableError, refuse, words_in
from tablee.kit.words import LANGUAGES

MOST_ECHOED = 40


def plain_words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each)))


def echo(text: str) -> str:
    """What someone typed, short enough for a message."""
    text = " ".join(text.split())
    return text if len(text) <= MOST_ECHOED else f"{text[:MOST_ECHOED]}…"


class Names:
    """The things whose names are the messages `<prefix>.<id>`."""

    def __init__(self, prefix: str, ids: Iterable[str]) -> None:
        self._prefix = prefix
        self._index = _index(prefix, tuple(ids))

    def matching(self, text: str) -> list[str]:
        """Several things may share a name, as a faction's unit and its neutral twin do."""
        return self._index.get("".join(plain_words(text)), [])

    def find(self, text: str, field: str) -> list[str]:
        if found := self.matching(text):
            return found
        typed = "".join(plain_words(text))
        near = get_close_matches(typed, self._index, n=1) or [name for name in self._index if typed in name]
        if typed and near:
            nearest = self._index[near[0]][0]
            raise UnreadableError(refuse(f"misspelt.{self._prefix}", field, text=echo(text), near=nearest))
        raise UnreadableError(refuse(f"unknown.{self._prefix}", field, text=echo(text)))


@cache
def _index(prefix: str, ids: tuple[str, ...]) -> dict[str, list[str]]:
    catalogues = [words_in(language) for language in LANGUAGES]
    index: dict[str, list[str]] = {}
    for id in ids:
        key = f"{prefix}.{id}"
        names = [id, *(words(key) for words in catalogues if key in words)]
        for name in dict.fromkeys("".join(plain_words(name)) for name in names):
            index.setdefault(name, []).append(id)
    return index
