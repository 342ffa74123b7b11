import re
from collections import Counter
from pathlib import Path

import pytest

import tablee
from tablee import TableeError
from tablee.kit.words import Words, decimal, percent

CATALOGUES = {
    "en/cards.po": {"card.axe": "Axe", "card.bow": "Bow"},
    "en/log.po": {"drew": "{who:seat} draws {n} {n:card|cards}", "shows": "{ids:card.}", "bonus": "{n:+}"},
    "fr/cards.po": {"card.axe": "Hache", "card.bow": "Épée"},
    "fr/log.po": {"drew": "{who:seat} pioche {n} {n:carte|cartes}", "shows": "{ids:card.}"},
}


@pytest.fixture
def words(tmp_path):
    for name, messages in CATALOGUES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        entries = (f'msgid "{key}"\nmsgstr "{text}"\n' for key, text in messages.items())
        (tmp_path / name).write_text("\n".join(entries), encoding="utf-8")
    return lambda language: Words(tmp_path, language, ["Ada", "{Bo}"])


@pytest.mark.parametrize(
    ("language", "n", "text"),
    [
        ("en", 0, "Ada draws 0 cards"),
        ("en", 1, "Ada draws 1 card"),
        ("en", 2, "Ada draws 2 cards"),
        ("fr", 0, "Ada pioche 0 carte"),
        ("fr", 1, "Ada pioche 1 carte"),
        ("fr", 2, "Ada pioche 2 cartes"),
    ],
)
def test_plurals_follow_the_language(words, language, n, text):
    assert words(language)("drew", who=0, n=n) == text


def test_a_name_is_never_read_as_a_placeholder(words):
    assert words("en")("drew", who=1, n=1) == "{Bo} draws 1 card"


@pytest.mark.parametrize(("n", "text"), [(2, "+2"), (0, "0"), (-1, "−1")])
def test_signs(words, n, text):
    assert words("en")("bonus", n=n) == text


@pytest.mark.parametrize(
    ("language", "ids", "text"),
    [
        ("en", "axe", "Axe"),
        ("en", (), ""),
        ("en", ("axe", "bow"), "Axe and Bow"),
        ("fr", ("axe", "bow", "axe"), "Hache, Épée et Hache"),
    ],
)
def test_ids_become_their_messages_and_tuples_become_lists(words, language, ids, text):
    assert words(language)("shows", ids=ids) == text


def test_a_missing_message_raises_rather_than_falling_back_on_english(words):
    assert "bonus" in words("en")
    assert "bonus" not in words("fr")
    with pytest.raises(KeyError, match="bonus"):
        words("fr")("bonus", n=1)


def test_an_unknown_language_is_refused(words):
    with pytest.raises(TableeError, match="Choose from: en, fr"):
        words("de")


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", ["a or b", "2.5", "33%"]), ("fr", ["a ou b", "2,5", "33\N{NO-BREAK SPACE}%"])],
)
def test_alternatives_and_numbers_follow_the_language(words, language, said):
    own = words(language)
    assert [own.one_of("ab"), decimal(own, 2.49), percent(own, 1 / 3)] == said


def test_only_exact_odds_are_called_certain(words):
    assert [percent(words("en"), chance) for chance in (0, 1)] == ["<1%", ">99%"]
    assert [percent(words("en"), chance, exact=True) for chance in (0, 1)] == ["0%", "100%"]


def test_no_message_hides_another_of_the_same_catalogue():
    folders = sorted(Path(tablee.__file__).parent.rglob("locale/en"))
    assert folders
    for folder in folders:
        texts = (file.read_text(encoding="utf-8") for file in folder.glob("*.po"))
        keys = Counter(key for text in texts for key in re.findall(r'^msgid "(.+)"', text, re.MULTILINE))
        assert [key for key, count in keys.items() if count > 1] == [], folder
