"""Set-up sheets and the glossary, which hold only what is printed."""

from dataclasses import replace

import pytest
from msgspec import structs

from tablee.games import boxes
from tablee.kit.words import LANGUAGES
from tests.companion.clash_of_rage.evenings import advance, at, facts, playing, steps, strike
from tests.conformance.scenes import listed_icons, rule_numbers

BOX = boxes()["clash-of-rage"]


@pytest.mark.parametrize(
    ("scenario", "elves"),
    [
        ("standard", {"forge": 2, "city": 4, "stone": 0}),
        (1, {"forge": 1, "city": 3, "stone": 0, "prison": 5}),
        (3, {"forge": 0, "city": 4, "stone": 0, "factory": 7}),
        (5, {"forge": 0, "city": 3, "stone": 3}),
        (8, {"forge": 1, "city": 3, "stone": 0}),
        (9, {"forge": 3, "city": 5, "stone": 2}),
        (15, {"forge": 0, "city": 0, "stone": 0, "capital": 6}),
    ],
)
def test_the_garrisons_are_the_booklets(scenario, elves):
    assert facts(at(scenario))["elves"] == elves


@pytest.mark.parametrize(
    ("scenario", "players", "step"),
    [
        (1, 3, "diagram for scenario 1 at 3 players, with the Prison tile"),
        (2, 4, "put out 4 portals"),
        (3, 2, "read the note beside the booklet’s diagrams"),
        (6, 4, "1 Corrupt Clan and 3 Free Clans"),
        (7, 2, "each gap is a crack"),
        (8, 2, "Put 3 “+1 Health” tokens"),
        (9, 2, "The legendaries stay in the box"),
        (14, 3, "each places 2 of the 6 rifts"),
        (15, 2, "6 Elves on Esméril: 2 of each type"),
    ],
)
def test_a_sheet_has_its_scenarios_own_step(scenario, players, step):
    assert step in " ".join(steps(at(scenario, players)))


def test_only_the_booklets_deadlines_are_given():
    limits = {n: facts(at(n))["last_turn"] for n in range(1, 16)}
    assert {n: limit for n, limit in limits.items() if limit} == {6: 4, 13: 3}


def test_the_long_game_takes_five_points():
    assert facts(at("standard", points="5"))["target"] == 5


def test_rewards_and_grudges_are_on_the_sheet():
    phone = at("standard", won={6: 0, 9: 0, 8: 1, 14: 1, 3: 1}, grudges=(3, 2))
    assert {
        "Player 1: 3 Grudge tokens, ready side up.",
        "Player 1 takes 8 more gold (Riches).",
        "Player 1 starts with 3 crystals (Crystal Hoard).",
        "Player 2 leaves 1 figure of each type in the box (Zombify).",
        "Player 2 takes 3 tokens (Fire Orbs).",
        "Player 2 takes 2 tokens (Automatons).",
    } <= set(steps(phone))


def test_two_players_leave_four_scenarios_out():
    assert facts(at("campaign", 2))["removed"] == [6, 10, 11, 14]
    assert facts(at("campaign", 3))["drawn_from"] == list(range(1, 15))


def with_other_values_of_ours(pack):
    figures = structs.replace(
        pack.figures,
        starting_units=(1, 1, 1),
        starting_gold=9,
        restock_price=2,
        elf_crystals=3,
        first_weary_assault=3,
        epidemic_hourglasses=5,
        last_reinforcements=1,
    )
    setups = {k: s if k in ("6", "13") else structs.replace(s, turn_limit=1) for k, s in pack.setups.items()}
    clans = dict(zip(pack.clans, reversed(pack.clans.values()), strict=True))
    return structs.replace(pack, figures=figures, setups=setups, clans=clans)


@pytest.mark.parametrize("scenario", ["standard", 9, 12, 13, 15])
def test_nothing_depends_on_our_own_values(scenario):
    def evening(change):
        phone = playing(scenario, 2, turn=2)
        phone.sitting = replace(phone.sitting, pack=change(phone.sitting.pack))
        opening = (0, 6, 1, 5) if scenario == 12 else (0, 1)
        phone.tap("attack:0", *([] if scenario == 15 else [1]), opening, *([0] if scenario == 12 else []))
        shown = [steps(phone), facts(phone), phone.said(), strike(phone, 2), phone.screen()]
        phone.tap("end_combat", 1).set("phase", 5)
        return [*shown, advance(phone).screen()]

    assert evening(with_other_values_of_ours) == evening(lambda pack: pack)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_glossary_names_every_reward_and_none_of_our_cards(language):
    words, pack = BOX.words(language), at("standard").sitting.pack
    faces = BOX.glossary(words, BOX.contents.builtin())
    titles = {face.title for face in faces}
    assert {"Grudge token", "Fire Orbs"} <= titles or {"Jeton de Rancune", "Orbes de Feu"} <= titles
    assert sum(face.kind == "reward" for face in faces) == 14
    assert titles.isdisjoint(words(f"card.{card}") for card in pack.equipment)
    assert {face.icon for face in faces} <= listed_icons(BOX)
    assert {note.rule for face in faces for note in face.notes} <= rule_numbers(BOX)
