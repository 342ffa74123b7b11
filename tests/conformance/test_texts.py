"""Every text exists in every language, and every rule has a test."""

import re
from collections import Counter
from pathlib import Path
from string import Formatter

import msgspec
import pytest
from babel.messages.pofile import read_po

import tablee
from tablee.games import boxes
from tablee.kit.reference import load_reference
from tablee.kit.words import LANGUAGES, catalogue
from tests.conformance.laws import texts_in
from tests.conformance.scenes import listed_icons, rule_numbers

BOXES = list(boxes().values())
LOCALES = sorted({*Path(tablee.__file__).parent.glob("*/locale"), *(box.folder / "locale" for box in BOXES)})

each_box = pytest.mark.parametrize("box", BOXES, ids=lambda box: box.id)
each_locale = pytest.mark.parametrize("folder", LOCALES, ids=lambda folder: folder.parent.name)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def placeholders(folder, language):
    """Plural forms aside, since a word may agree in one language and not in another."""
    return {
        key: {name for _, name, spec, _ in Formatter().parse(message) if name and "|" not in spec}
        for key, message in catalogue(folder, language).items()
    }


@each_locale
def test_catalogues_have_the_same_keys_and_placeholders(folder):
    english = placeholders(folder, "en")
    assert english
    assert placeholders(folder, "fr") == english


@each_locale
@each_language
def test_no_message_is_empty_or_defined_in_two_files(folder, language):
    assert [key for key, message in catalogue(folder, language).items() if not message.strip()] == []
    keys = Counter()
    for path in (folder / language).glob("*.po"):
        with path.open("rb") as file:
            keys.update(message.id for message in read_po(file) if message.id)
    assert [key for key, count in keys.items() if count > 1] == []


@each_box
def test_the_lobby_has_words_for_every_scenario_and_option(box):
    keys = {"game.name", "game.blurb", "game.provenance"}
    for scenario in (*box.scenarios, *box.keepers):
        name = scenario.id.removeprefix(f"{box.id}/")
        keys |= {f"scenario.{name}", f"scenario.{name}.blurb"}
        for players in scenario.players:
            for name, option in scenario.options_for(players).items():
                keys |= {f"option.{name}", *(f"option.{name}.{value}" for value in option.values)}
                for value in option.withheld:
                    keys |= {f"option.{name}.{value}", f"option.{name}.{value}.withheld"}
    assert keys - catalogue(box.folder / "locale", "en").keys() == set()
    assert box.icon in listed_icons(box)


@each_box
def test_the_reference_has_the_same_outline_in_both_languages(box):
    def outline(language):
        reference = load_reference(box.folder, language)
        rules = [(rule.number, rule.source) for chapter in reference.chapters for rule in chapter.rules]
        return [topic.icon for topic in reference.how_to_play], rules

    icons, rules = outline("en")
    assert outline("fr") == (icons, rules)
    assert len(rules) == len(rule_numbers(box)), "Two rules share a number"
    assert set(icons) - listed_icons(box) == set()


def reference_texts(box, language):
    return list(texts_in(msgspec.json.decode(msgspec.json.encode(load_reference(box.folder, language)))))


@each_box
@each_language
def test_every_rule_that_the_reference_cites_exists(box, language):
    cited = {number for text in reference_texts(box, language) for number in re.findall(r"[A-Z]-\d+", text)}
    assert cited == rule_numbers(box)


@each_box
def test_the_french_reference_has_its_own_typography(box):
    assert [text for text in reference_texts(box, "fr") if re.search(r"'|[ \w][:;!?]", text)] == []


def test_tests_name_only_rules_that_exist(named_rules):
    known = {number for box in BOXES for number in rule_numbers(box)}
    unknown = [f"{number} in {test}" for number, test in named_rules.items() if number not in known]
    assert not unknown, f"No reference has {', '.join(unknown)}"


@pytest.mark.full_run
@each_box
def test_every_rule_has_a_test(box, named_rules):
    untested = sorted(rule_numbers(box) - named_rules.keys(), key=lambda number: (len(number), number))
    assert not untested, f"No test is marked with {', '.join(untested)}"
