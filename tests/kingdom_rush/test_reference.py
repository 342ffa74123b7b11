"""The rules reference says the same in both languages, and its figures are those of the pack."""

import re
from collections import Counter
from pathlib import Path

import pytest

from tablee.games import kingdom_rush
from tablee.games.kingdom_rush.pack import builtin_pack
from tablee.games.kingdom_rush.rules.decks import faces_by_back
from tablee.kit.reference import load_reference
from tablee.kit.words import LANGUAGES, catalogue
from tests.support.reference import Rulebook

FOLDER = Path(kingdom_rush.__file__).parent
PACK = builtin_pack()
RULEBOOK = Rulebook(FOLDER)
rules, stated = RULEBOOK.rules, RULEBOOK.stated


def texts(language):
    parts = (*load_reference(FOLDER, language).how_to_play, *rules(language).values())
    return [text for part in parts for text in (part.title, part.text)]


def test_it_holds_every_rule_in_order():
    assert list(rules()) == [f"K-{number}" for number in range(1, 127)]


def test_both_languages_have_the_same_figures_and_links_in_each_paragraph():
    assert RULEBOOK.figures("fr") == RULEBOOK.figures("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_calls_cards_and_scenarios_by_their_names_at_the_table(language):
    named = {
        "tower": PACK.towers,
        "hero": PACK.heroes,
        "ability": [id for id, ability in PACK.abilities.items() if ability.effect],
        "spell": PACK.spells,
        "twist": PACK.twists,
        "escort": PACK.escort_actions.keys() - {"final"},
        "boss": {boss.figure for boss in PACK.bosses.values()},
        "chapter": PACK.setups,
        "difficulty": PACK.difficulties,
    }
    words, whole = catalogue(FOLDER / "locale", language), "\n".join(texts(language))
    names = [words[f"{kind}.{id}"] for kind, ids in named.items() for id in ids]
    assert [name for name in names if name not in whole] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_secret_of_scenario_10_comes_after_a_warning(language):
    assert "spoiler" in rules(language)["K-92"].text.split("\n\n")[0].lower()


def test_difficulties():
    levels = PACK.difficulties
    sentence = "# hearts at 1 star, # at 2 stars, # at 3 stars, # at Heroic and # in the Iron Challenge"
    assert stated("K-46", sentence) == [level.hearts for level in levels.values()]
    assert [name for name, level in levels.items() if not level.regeneration] == ["heroic", "iron"]
    assert [name for name, level in levels.items() if level.relief] == ["1-star", "2-star"]
    crystals = stated("K-45", "# more crystals, and at 2 stars with # more")
    assert [level.crystals for level in levels.values()] == [*crystals, 0, 0, 0]
    assert [level.spells for level in levels.values()] == [*stated("K-45", "# more spell") * 2, 0, 0, 0]


@pytest.mark.parametrize(
    ("number", "sentence", "field"),
    [
        ("K-50", "# if you play alone, # each with two players, # each with three and # each", "towers"),
        ("K-52", "# crystals with one player, # with two, # with three and # with four", "crystals"),
        ("K-52", "# spells with one player, # with two, # with three and # with four", "spells"),
    ],
)
def test_what_a_team_starts_with(number, sentence, field):
    assert stated(number, sentence) == [getattr(team, field) for team in PACK.teams.values()]


def test_abilities_sites_and_bench():
    teams = PACK.teams.values()
    many, few = stated("K-51", "# with one or two players, and # with three or four")
    assert [team.abilities for team in teams] == [many, many, few, few]
    few, many = stated("K-119", "# sites with up to three players, and # with four")
    assert [team.sites for team in teams] == [few, few, few, many]
    assert [team.bench for team in teams] == [*stated("K-47", "# more on the bench"), 0, 0, 0]


def test_tower_prices_and_copies():
    prices = [*stated("K-41", "costs # crystals"), *stated("K-42", "costs # crystals"), None, None]
    common, rare = stated("K-110", "# cards of each level from 1 to 3, and # each of 4A and 4B")
    expected = set(zip((1, 2, 3, 4), prices, (common, common, common, rare), strict=True))
    assert {(tower.level, tower.price, tower.copies) for tower in PACK.towers.values()} == expected


def test_bounties():
    def paid(back):
        return {horde.crystals for horde in PACK.hordes.values() if re.fullmatch(back, horde.back)}

    assert {*stated("K-32", "pays # crystal")} == paid(r"\d[GYR]")
    assert {*stated("K-34", "pays # crystal")} == paid(r"P\d")
    assert {*stated("K-71", "pays # crystals")} == paid("ghost")


@pytest.mark.parametrize("id", PACK.heroes)
def test_heroes(id):
    hero = PACK.heroes[id]
    style = "melee" if hero.attack.reach == "melee" else "ranged"
    assert stated("K-111", f"{id.title()}: # health, movement #, {style}") == [hero.health, hero.move]
    assert [PACK.abilities[ability].tier for ability in hero.abilities] == [1, 1, 2, 2]


def test_counts_of_cards_and_tokens():
    cards = {back: len(faces) for back, faces in faces_by_back(PACK).items()}
    assert stated("K-19", "# soldiers") == [PACK.tokens.soldiers]
    assert stated("K-87", "# portal tiles") == [PACK.tokens.portal_tiles]
    assert stated("K-108", "# shapes") == [len(PACK.shapes)]
    assert stated("K-67", "# shuffled cards") == [cards["escort"]]
    assert stated("K-71", "# ghosts") == [cards["ghost"]]
    assert stated("K-115", "level #, # or #") == sorted(int(back[1]) for back in cards if back[0] == "P")


def test_bosses():
    lives = {id: len(boss.lives) for id, boss in PACK.bosses.items()}
    assert stated("K-77", "# life cards") == [lives["blackburn"]]
    assert stated("K-86", "# life cards each") * 2 == [lives["old_mage"], lives["young_mage"]]
    deck = {action.effects: action.copies for action in PACK.boss_actions.values()}
    assert stated("K-117", "# action cards") == [sum(deck.values())]
    actions = stated("K-117", "# make him step, # make him wound and then step, and # make him downgrade")
    assert actions == [deck["step",], deck["wound", "step"], deck["downgrade",]]


def test_portal_storm():
    dealt = Counter(back for stack in PACK.setups["portal-storm"].stacks for back in stack.cards.split())
    for group in "ABCD":
        assert stated("K-94", f"Group {group} gives # cards") == [dealt[group]]
    twists_and_bosses = [dealt["twist"], len(PACK.twists), dealt["boss"], len(faces_by_back(PACK)["boss"])]
    assert stated("K-94", "# of the # twists and # of the # bosses") == twists_and_bosses
    prices = {twist.cancel_price for twist in PACK.twists.values() if twist.towers}
    assert {*stated("K-101", "for # crystal")} == prices
