"""The rules reference says the same in both languages, and its figures are those of the pack."""

import re
from pathlib import Path

import pytest

from tablee.games import clash_of_rage
from tablee.games.clash_of_rage.pack import builtin_pack
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.kit.reference import load_reference
from tablee.kit.words import LANGUAGES, catalogue
from tests.support.reference import Rulebook

PACK = builtin_pack()
FOLDER = Path(clash_of_rage.__file__).parent
RULEBOOK = Rulebook(FOLDER)
rules, stated = RULEBOOK.rules, RULEBOOK.stated
GROUNDS = {"Forge": "forge", "City": "city", "Stone": "stone", "Prison": "hub", "Factory": "hub"}


def test_it_holds_every_rule_in_order():
    assert list(rules()) == [f"C-{number}" for number in range(1, 88)]


def test_both_languages_have_the_same_figures_and_links_in_each_paragraph():
    assert RULEBOOK.figures("fr") == RULEBOOK.figures("en")


def test_both_languages_mark_the_same_rulings():
    def marked(language, mark):
        return [number for number, rule in rules(language).items() if mark in rule.text]

    assert marked("fr", "Notre choix") == marked("en", "Our ruling") != []


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_calls_scenarios_and_rewards_by_their_names_at_the_table(language):
    words = catalogue(FOLDER / "locale", language)
    titles = [chapter.title for chapter in load_reference(FOLDER, language).chapters]
    assert [title for title in titles if title[0].isdigit()] == [words[f"scenario.{n}"] for n in range(1, 16)]
    for key, reward in BOOK.rewards.items():
        assert rules(language)[reward.rule].title.endswith(f": {words[f'reward.{key}']}")


@pytest.mark.parametrize(
    ("number", "sentence", "field"),
    [
        ("C-8", "starts with # gold", "starting_gold"),
        ("C-9", "shows # equipment cards", "market"),
        ("C-9", "draws #", "hand"),
        ("C-13", "# crystals for each City", "city_crystals"),
        ("C-15", "draw back up to #", "hand"),
        ("C-18", "pay # gold", "restock_price"),
        ("C-18", "up to # times", "refits"),
        ("C-28", "# wound faces", "wound_faces"),
        ("C-28", "at most # dice", "most_dice"),
        ("C-33", "pays # crystal", "elf_crystals"),
        ("C-36", "assault number #", "first_weary_assault"),
        ("C-69", "is # hourglasses", "epidemic_hourglasses"),
        ("C-80", "After turn #", "last_reinforcements"),
    ],
)
def test_figures(number, sentence, field):
    assert stated(number, sentence) == [getattr(PACK.figures, field)]


def test_starting_units_and_forging_prices():
    assert (*stated("C-8", "# units of type I and # of type II"), 0) == PACK.figures.starting_units
    assert (*stated("C-19", "# crystals, or # with two Forges"),) == PACK.figures.forging_prices


@pytest.mark.parametrize("key", [key for key in PACK.setups if key != "15"])
def test_garrisons(key):
    forge, city = stated("C-7", "# for each Forge and # for each City")
    own = re.findall(rf"(\d+) on (?:each|the) ({'|'.join(GROUNDS)})", rules()[BOOK.chapters[key].rule].text)
    garrisons = {GROUNDS[place]: int(elves) for elves, place in own} or {"forge": forge, "city": city}
    assert garrisons == PACK.setups[key].elves


@pytest.mark.parametrize("key", PACK.setups)
def test_turn_limits(key):
    number = {"6": "C-57", "13": "C-71", "15": "C-80"}.get(key, "C-38")
    assert stated(number, "the end of turn #") == [PACK.setups[key].turn_limit]
