"""The rules reference says the same in both languages, and its links lead somewhere."""

import re
import tomllib
from pathlib import Path

from tablee.games import homm3
from tablee.kit.reference import Rule, load_reference
from tablee.kit.words import LANGUAGES, Language

FOLDER = Path(homm3.__file__).parent


def rules(language: Language) -> list[Rule]:
    return [rule for chapter in load_reference(FOLDER, language).chapters for rule in chapter.rules]


def test_it_holds_every_rule_in_order() -> None:
    assert [rule.number for rule in rules("en")] == [f"H-{number}" for number in range(1, 111)]


def test_both_languages_have_the_same_numbers_sources_links_and_paragraphs() -> None:
    def outline(language: Language) -> list[object]:
        return [
            (rule.number, rule.source, re.findall(r"H-\d+", rule.text), rule.text.count("\n\n"))
            for rule in rules(language)
        ]

    assert outline("en") == outline("fr")


def test_how_to_play_is_one_page_with_the_games_icons() -> None:
    tables = tomllib.loads((FOLDER / "icons.toml").read_text(encoding="utf-8"))
    english, french = (
        [topic.icon for topic in load_reference(FOLDER, lang).how_to_play] for lang in LANGUAGES
    )
    assert english == french
    assert 6 <= len(english) <= 10
    assert set(english) <= {name for table in tables.values() for name in table.values()}
