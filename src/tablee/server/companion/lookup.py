"""The rules look-up. It matches words of either language, whatever their accents and case."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from math import log

from msgspec.structs import replace

from tablee.kit.box import Box
from tablee.kit.content import BasePack
from tablee.kit.content.loading import kept
from tablee.kit.reference import load_reference
from tablee.kit.scene import Face
from tablee.kit.words import LANGUAGES, Language, Words
from tablee.server.companion.schema import Finding
from tablee.server.naming import LOCALE

MOST_FINDINGS = 40
IN_TITLE, WHOLE_TITLE, BY_NUMBER = 5, 10, 1000
WHOLE_WORD, BEGINNING = 1.0, 0.5
OTHER_LANGUAGE = 0.8

_WORD = re.compile(r"[^\W_]+")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


@dataclass(frozen=True)
class _Article:
    """A finding in one language, with its words, each between spaces."""

    finding: Finding
    title: str
    text: str


def look_up(query: str, boxes: Iterable[Box], language: Language, pack: object = None) -> list[Finding]:
    """What holds every word of the query, or a word that begins so, best first. A pack is of the only box."""
    words = _words(query)
    if not words:
        return []
    scored = [
        (_score(words, subject, language), subject[language].finding)
        for box in boxes
        for subject in _subjects(box, pack)
    ]
    best = sorted((each for each in scored if each[0]), key=lambda each: -each[0])
    return [finding for _, finding in best[:MOST_FINDINGS]]


def _score(words: list[str], subject: dict[Language, _Article], language: Language) -> float:
    number = _words(subject[language].finding.number)
    if number and "".join(words) in ("".join(number), "".join(number[1:])):
        return BY_NUMBER
    shares = [(article, 1 if each == language else OTHER_LANGUAGE) for each, article in subject.items()]
    scores = [max(share * _weight(word, article) for article, share in shares) for word in words]
    is_title = any(
        list(map(_singular, each.title.split())) == list(map(_singular, words)) for each, _ in shares
    )
    return sum(scores) + WHOLE_TITLE * is_title if all(scores) else 0


def _weight(word: str, article: _Article) -> float:
    """A word counts for more in a title, and a little more each time that the text repeats it."""
    stem = _singular(word)
    forms = [(f" {word} ", WHOLE_WORD), (f" {stem} ", WHOLE_WORD)]
    if not word.isdigit():
        forms += [(f" {stem}s ", WHOLE_WORD), (f" {stem}", BEGINNING)]
    return max(
        share * (IN_TITLE * (form in article.title) + log(1 + article.text.count(form)))
        for form, share in forms
    )


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] in "sx" else word


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return _WORD.findall("".join(each for each in letters if not unicodedata.combining(each)))


def _subjects(box: Box, pack: object) -> list[dict[Language, _Article]]:
    if isinstance(pack, BasePack) and pack.name:
        return kept(pack, "look-up", lambda: _index(box, pack))
    return _built_in_index(box)


@cache
def _built_in_index(box: Box) -> list[dict[Language, _Article]]:
    return _index(box, box.scenarios[0].pack)


def _index(box: Box, pack: BasePack) -> list[dict[Language, _Article]]:
    """A game's rules and glossary come in the same order in every language."""
    columns = [list(_articles(box, pack, language)) for language in LANGUAGES]
    return [
        {"en": _also_named(english, french, "en"), "fr": _also_named(french, english, "fr")}
        for english, french in zip(*columns, strict=True)
    ]


def _also_named(article: _Article, twin: _Article, language: Language) -> _Article:
    """A term or a card gives its name in the other language too, since a box and its players may differ."""
    face, name = article.finding.face, twin.finding.title
    if face is None or name == face.title:
        return article
    subtitle = " · ".join(
        filter(None, (face.subtitle, Words(LOCALE, language)("in_other_language", name=name)))
    )
    finding = replace(article.finding, face=replace(face, subtitle=subtitle))
    return _Article(finding, article.title, article.text)


def _articles(box: Box, pack: BasePack, language: Language) -> Iterator[_Article]:
    rules = load_reference(box.folder, language).rules
    for rule in rules.values():
        finding = Finding(box.id, rule.number, rule.title, rule.text, rule.source, place=rule.place)
        yield _article(finding, rule.number)
    for face in box.glossary(box.words(language, pack=pack), pack) if box.glossary else ():
        cited = [rules[note.rule].source for note in face.notes if note.rule in rules]
        is_ours = "ours" in cited or any(note.ours for note in face.notes)
        source = "ours" if is_ours else cited[0] if cited else "published"
        text = "\n\n".join(note.text for note in face.notes)
        yield _article(Finding(box.id, "", face.title, text, source, face), _asides(face))


def _asides(face: Face) -> str:
    return " ".join([face.subtitle, *(note.title for note in face.notes)])


def _article(finding: Finding, asides: str) -> _Article:
    title, text = _words(finding.title), _words(f"{asides} {finding.text}")
    return _Article(finding, f" {' '.join(title)} ", f" {'  '.join(text)} ")
