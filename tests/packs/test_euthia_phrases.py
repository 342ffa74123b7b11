"""Euthia's effects and costs, as people type them in a cell."""

from hypothesis import given, settings
from hypothesis import strategies as st

import tablee
from tablee.games.euthia.vocabulary import (
    VERBS,
    Due,
    Effect,
    effects,
    spelt_cost,
    spelt_effects,
    ways,
    written,
)
from tablee.packs import read
from tests.packs.files import csv, folder, problems

NUMBERS = st.integers(-99, 99)
EFFECTS = st.lists(
    st.builds(Effect, st.sampled_from(VERBS), st.sampled_from(["", "any", "fire-opal"]), NUMBERS), max_size=4
)
WAY = st.lists(
    st.builds(Due, st.integers(1, 99), st.sampled_from(["gem", "trophy2", "ore"])), min_size=1, max_size=3
)
FORMS = st.sampled_from(["{0} {1}", "{0}: {1}", "{0}={1}", "{1}  {0}"])
PIECES = ["gold", "gem", "3", "-", "+", "é", "²", *" ,;:=/"]


@settings(max_examples=50)
@given(EFFECTS, FORMS, st.sampled_from([",", " ; "]))
def test_any_effects_are_read_as_they_were_written_or_retyped(gains, form, separator):
    typed = separator.join(form.format(f"{verb} {name}", n) for verb, name, n in gains)
    assert spelt_effects(typed) == written(gains)
    assert list(effects(written(gains))) == gains


@settings(max_examples=50)
@given(
    st.lists(WAY, min_size=1, max_size=3),
    FORMS,
    st.sampled_from("+,"),
    st.sampled_from(["/", " / "]),
)
def test_any_cost_is_read_however_it_is_typed(cost, form, plus, either):
    typed = either.join(plus.join(form.format(tag, n) for n, tag in way) for way in cost)
    assert list(map(list, ways(spelt_cost(typed)))) == cost


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_what_a_pack_keeps_of_any_text_is_kept_again(text):
    for spelt in (spelt_effects, spelt_cost):
        assert spelt(spelt(text)) == spelt(text)


def test_an_owners_card_and_scenario_come_to_the_table(tmp_path):
    files = {
        "Ennemis.csv": "Identifiant;Type;Niveau;Santé;Blessures;Chaos;Cartes Argent;Récompense\n"
        'ogre;Monstre;2;12;2/3/5/6;2;2;"REP : 4\n3 gold; Gem Ruby"',
        "Scenarios.csv": "Id,Based on\nrich,3",
        "Set-ups.csv": 'Id,Rounds,Starting goods\nrich,"normal: 6, 5",gold 40',
    }
    (file := tmp_path / "mine.zip").write_bytes(folder(files).data)
    assert read(file, "fr").pack.enemies["ogre"].reward == "rep 4, gold 3, gem ruby"
    match = tablee.new_match("euthia/rich", players=1, seed=1, pack=file)
    match.play(0, "hero:dral")
    assert (match.game.last_round, match.game.heroes[0].gold) == (6, 40)


def test_a_slip_in_a_phrase_and_too_few_tiles_are_each_at_their_cell():
    sheet = 'Id,Starting goods,Ordinary tiles: 3 players\n1,glod 4,"3, 9, 3, 3, 3"'
    goods, tiles = sorted(problems(csv(sheet, "Set-ups.csv"), game="euthia"), key=lambda each: each.cell)
    assert (goods.cell, goods.message) == ("B2", "“glod” means nothing here. Did you mean “gold”?")
    assert (tiles.cell, "9 tiles of the group “ordinary” in chapter 2, and 7" in tiles.message) == (
        "C2",
        True,
    )
