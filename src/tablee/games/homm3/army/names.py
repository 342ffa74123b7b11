"""Finds things by their id or their name in either language, whatever its case, accents and spacing."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from tablee.games.homm3.army.refusal import UnreadableError, refuse
from tablee.games.homm3.pack import Pack, builtin_pack
from tablee.games.homm3.wording import words_in
from tablee.kit.content import per_pack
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

    def __init__(self, pack: Pack | None, prefix: str, ids: Iterable[str]) -> None:
        """The notation's own words need no pack."""
        pack = pack or builtin_pack()
        self._prefix = prefix
        known, key = _indexes(pack), (prefix, tuple(ids))
        if key not in known:
            known[key] = _index(pack, *key)
        self._index = known[key]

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


@per_pack
def _indexes(pack: Pack) -> dict[tuple[str, tuple[str, ...]], dict[str, list[str]]]:
    return {}


def _index(pack: Pack, prefix: str, ids: Iterable[str]) -> dict[str, list[str]]:
    catalogues = [words_in(language, pack) for language in LANGUAGES]
    index: dict[str, list[str]] = {}
    for id in ids:
        key = f"{prefix}.{id}"
        names = [id, *(words(key) for words in catalogues if key in words)]
        for name in dict.fromkeys("".join(plain_words(name)) for name in names):
            index.setdefault(name, []).append(id)
    return index
