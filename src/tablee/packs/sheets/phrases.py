"""How several values share a cell.

    1, 2, 3                       a list
    (0, -1), (0, -2)              a list of lists
    forge: 2, city: 4             a value for each key
    gold: 3, trade                an effect: the fields that it uses, by their headers
    gold: 3; experience: 1        a list of effects, which may also take a line each

Brackets keep the parts of an inner value together.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from msgspec import NODEFAULT, Struct

from tablee.kit.words import Language, Words
from tablee.packs.problems import UnreadableError
from tablee.packs.sheets.values import NOTHING, YES_OR_NO, Choice, Notation, Number, Word, refuse_date
from tablee.packs.spelling import Label, Lexicon, Speller

LINES, PARTS = "\n;", "\n;,"
LONGEST_TERM = 8
"""In words."""

_PUNCTUATION = re.compile(r"[\n;,:=()\[\]]")


@dataclass(frozen=True)
class Series(Notation):
    is_atom: ClassVar[bool] = False

    item: Notation
    least: int
    most: int

    @property
    def is_drawing(self) -> bool:  # type: ignore[override]
        return self.item.is_drawing

    def write(self, value: tuple[Any, ...], language: Language) -> str:
        texts = [self.item.write(each, language) for each in value]
        if isinstance(self.item, Phrase):
            return "\n".join(text or self.item.naught(language) for text in texts)
        return ("\n" if self.is_drawing else ", ").join(map(_enclosed, texts))

    def read(self, text: str, spell: Speller) -> tuple[Any, ...]:
        parts = list(self._parts(text))
        if not self.least <= len(parts) <= self.most:
            key = (
                "length" if self.least == self.most else "too_few" if len(parts) < self.least else "too_many"
            )
            raise UnreadableError(key, text=text, n=len(parts), least=self.least, most=self.most)
        return tuple(self.item.read(_opened(part), spell) for part in parts)

    def describe(self, words: Words) -> str:
        if isinstance(self.item, Phrase):
            return words("form.phrases", known=", ".join(self.item.lexicon.names(words.language)))
        if self.is_drawing:
            return words("form.lines")
        key = "form.pairs" if isinstance(self.item, Series) else "form.list"
        own = words(f"{key}.fixed", n=self.most) if self.least == self.most else words(key)
        return f"{own} {self.item.describe(words)}" if isinstance(self.item, Choice) else own

    def _parts(self, text: str) -> Iterator[str]:
        if text == NOTHING and not isinstance(self.item, Series):
            return iter(())
        if isinstance(self.item, Phrase):
            return split(text, LINES)
        if isinstance(self.item, Series):
            return split(
                re.sub(r"([)\]]) *([(\[])", r"\1,\2", text), PARTS if "(" in text or "[" in text else LINES
            )
        if not isinstance(self.item, Number):
            return split(text, PARTS)
        refuse_date(text)
        if re.fullmatch(r"-?\d+,\d+", text) and self.least < 2:
            raise UnreadableError("comma", text=text, spaced=text.replace(",", ", "))
        return split(_opened(text), f"{PARTS} /")


@dataclass(frozen=True)
class Keyed(Notation):
    is_atom: ClassVar[bool] = False

    key: Notation
    value: Notation

    def write(self, value: Mapping[Any, Any], language: Language) -> str:
        entries = (
            (self.key.write(key, language), self.value.write(each, language).replace("\n", "; "))
            for key, each in value.items()
        )
        lines = (f"{key}: {f'({text})' if ';' in text else text}" if text else key for key, text in entries)
        return (", " if self.value.is_atom else "\n").join(lines)

    def read(self, text: str, spell: Speller) -> dict[Any, Any]:
        found = {}
        for line in split(_opened(text), LINES):
            is_one = not self.value.is_atom and re.match(r"[^,(]*[:=]", line)
            for entry in [line] if is_one else split(line, PARTS):
                name, rest = _named(entry, self.key.lexicon if isinstance(self.key, Choice) else None)
                if not name:
                    raise UnreadableError("no_name", text=entry)
                if (key := self.key.read(name, spell)) in found:
                    raise UnreadableError("twice", text=name)
                if not rest and self.value.is_atom:
                    raise UnreadableError("no_value", text=name)
                found[key] = self.value.read(rest if isinstance(self.value, Series) else _opened(rest), spell)
        return found

    def describe(self, words: Words) -> str:
        own = words("form.keyed" if self.value.is_atom else "form.keyed.lines")
        return f"{own} {self.key.describe(words)}" if isinstance(self.key, Choice) else own


class Term(Struct, frozen=True):
    notation: Notation
    label: Label
    help: Label
    default: Any = NODEFAULT


class Phrase(Notation):
    """A struct, as the fields that differ from their defaults. A lone required word needs no name."""

    is_atom: ClassVar[bool] = False

    def __init__(self, kind: type[Struct], terms: Mapping[str, Term]) -> None:
        self.kind, self.terms = kind, terms
        self.lexicon = Lexicon(
            {name: term.label for name, term in terms.items()}, {name: name for name in terms}
        )
        self._required = [name for name, term in terms.items() if term.default is NODEFAULT]
        is_headed = len(self._required) == 1 and isinstance(terms[self._required[0]].notation, Word)
        self._head = self._required[0] if is_headed else None

    def write(self, value: Struct, language: Language) -> str:
        parts: list[str] = []
        for name, term in self.terms.items():
            if (own := getattr(value, name)) != term.default:
                text = term.notation.write(own, language).replace("\n", "; ")
                if name == self._head and not parts and re.fullmatch(r"\w+", text) and self._is_bare(text):
                    parts.append(text)
                else:
                    label = term.label[language]
                    parts.append(label if own is True else f"{label}: {_enclosed(text)}")
        return ", ".join(parts)

    def read(self, text: str, spell: Speller) -> Struct:
        given: dict[str, Any] = {}
        for part in split(_opened(text), PARTS):
            if self._head and not given and self._is_bare(part):
                name, rest = self._head, part
            else:
                written, rest = _named(part, self.lexicon)
                if not (name := self.lexicon.find(written) or ""):
                    raise UnreadableError(
                        "term", near=self.lexicon.nearest(written), text=written, known=self.lexicon
                    )
            notation = self.terms[name].notation
            if name in given:
                raise UnreadableError("twice", text=part)
            if not rest and notation is not YES_OR_NO:
                raise UnreadableError("no_value", text=part)
            given[name] = notation.read(_opened(rest), spell) if rest else True
        for name in self._required:
            if name not in given:
                raise UnreadableError("no_term", text=text, name=self.terms[name].label)
        return self.kind(**{name: own for name, own in given.items() if own != self.terms[name].default})

    def describe(self, words: Words) -> str:
        return words("form.phrase", known=", ".join(self.lexicon.names(words.language)))

    def naught(self, language: Language) -> str:
        """The one that is all defaults, where an empty text would be no item."""
        term = next(iter(self.terms.values()))
        return f"{term.label[language]}: {_enclosed(term.notation.write(term.default, language))}"

    def _is_bare(self, part: str) -> bool:
        return not re.search(r"[\s:=(]", part) and not self.lexicon.find(part)


def split(text: str, separators: str) -> Iterator[str]:
    """At the separators that no bracket encloses."""
    depth = start = 0
    for at, sign in enumerate(text):
        depth += (sign in "([") - (sign in ")]")
        if depth < 0:
            break
        if not depth and sign in separators:
            yield from filter(None, [text[start:at].strip()])
            start = at + 1
    if depth:
        raise UnreadableError("brackets", text=text)
    yield from filter(None, [text[start:].strip()])


def _enclosed(text: str) -> str:
    return f"({text})" if not text or _PUNCTUATION.search(text) else text


def _opened(text: str) -> str:
    """Without the brackets round the whole of it."""
    depth = 0
    for at, sign in enumerate(text):
        depth += (sign in "([") - (sign in ")]")
        if not depth:
            return text[1:-1].strip() if 0 < at == len(text) - 1 else text
    return text


def _named(entry: str, lexicon: Lexicon[Any] | None) -> tuple[str, str]:
    """A name and its value, from `gold: 3`, `gold 3`, `3 gold` or `pay (gold 3)`."""
    head = re.split(r"[:=(\[]", entry, maxsplit=1)[0]
    if entry[len(head) : len(head) + 1] in (":", "="):
        return head.strip(), entry[len(head) + 1 :].strip()
    words, tail = head.split(), entry[len(head) :]
    if lexicon:
        for count in range(min(len(words), LONGEST_TERM), 0, -1):
            if words[count - 1][-1].isalnum() and lexicon.find(" ".join(words[:count])) is not None:
                return " ".join(words[:count]), f"{' '.join(words[count:])} {tail}".strip()
        if len(words) > 1 and not tail and re.fullmatch(r"[+\-−]?\d+", words[0]):
            return " ".join(words[1:]), words[0]
    return "".join(words[:1]), f"{' '.join(words[1:])} {tail}".strip()
