"""Cleans what people type in cells, and finds the word that they meant."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from tablee.kit.spelling import fold, nearest
from tablee.kit.words import Language

T = TypeVar("T")

Label = Mapping[Language, str]

_WORD = re.compile(r"\w+")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
_GAPS = re.compile(r"\s{2,}|[^\S\xa0\u202f]|(?<![«\d])[\xa0\u202f](?![:;?!»%\d])")


def tidy(text: str) -> str:
    """Without stray spaces, empty lines or invisible signs. A no-break space stays where French wants one."""
    lines = _CONTROLS.sub("", unicodedata.normalize("NFC", text)).splitlines()
    return "\n".join(filter(None, (_GAPS.sub(" ", line).strip() for line in lines)))


class Lexicon(Generic[T]):
    """Things that have a label in each language. Reading accepts any language, and their other names."""

    def __init__(self, labels: Mapping[T, Label], aliases: Mapping[str, T] | None = None) -> None:
        self.labels = labels
        self._meanings = {fold(alias): thing for alias, thing in (aliases or {}).items()}
        self._meanings |= {fold(name): thing for thing, label in labels.items() for name in label.values()}

    def find(self, text: str) -> T | None:
        return self._meanings.get(fold(text))

    def names(self, language: Language) -> list[str]:
        return [label[language] for label in self.labels.values()]

    def nearest(self, text: str, cutoff: float = 0.6) -> str:
        return nearest(text, (name for label in self.labels.values() for name in label.values()), cutoff)


class Speller:
    """Gives a word of the pack its own letter case back, when only one word could be meant."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for word in _WORD.findall(" ".join(texts)):
            self._spellings[word.casefold()].add(word)

    def __call__(self, text: str) -> str:
        return _WORD.sub(self._respelled, text)

    def _respelled(self, word: re.Match[str]) -> str:
        spellings = self._spellings.get(word[0].casefold(), ())
        return next(iter(spellings)) if len(spellings) == 1 else word[0]
