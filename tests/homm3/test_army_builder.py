"""The lobby's form for an army: what each edit does to it."""

from collections import Counter
from random import Random

import pytest

from tablee import TableeError, new_match
from tablee.games.homm3.army.form import fill
from tablee.games.homm3.army.reading import read_army
from tablee.games.homm3.pack import builtin_pack
from tablee.games.homm3.wording import words_in
from tablee.kit.forms import Edit

PACK = builtin_pack()
OPTIONS = {"level": "5", "morale": "tokens", "attacker": "preset", "defender": "preset"}


def form_of(text="preset", edits="", **options):
    """Edits are written `control=value`."""
    steps = [Edit(control, int(n)) for control, n in (each.split("=") for each in edits.split())]
    return fill(PACK, OPTIONS | options | {"attacker": text}, "attacker", steps, words_in("en"))


def army_of(*arguments, **options):
    return read_army(PACK, form_of(*arguments, **options).text)


def controls_of(form):
    return {each.id: each for page in form.pages for group in page.groups for each in group.controls}


@pytest.mark.rule("H-2", "H-3")
def test_it_starts_from_the_cards_that_the_hero_is_sure_to_have():
    army = army_of()
    statistics = {"attack": 2, "defense": 2, "power": 1, "knowledge": 1}
    others = dict.fromkeys(("magic_arrow", "leadership", "catherine_1", "catherine_4"), 1)
    assert (army.hero, army.level, army.hand) == ("catherine", 5, None)
    assert Counter(army.deck) == statistics | others
    assert [side for _, side in army.units] == ["pack"] * 5


def test_it_starts_from_another_faction_than_the_enemy():
    assert army_of(defender="hero=rion").faction != "castle"


def test_another_hero_brings_their_own_cards_and_units_and_keeps_what_was_gained():
    edits = "deck:haste=1 hand:catherine_1=1 units:griffins=1 units:neutral_boars=1 hero:sandro=1"
    army, fresh = army_of("preset", edits), army_of("preset", "hero:sandro=1")
    assert Counter(army.deck) == Counter((*fresh.deck, "haste"))
    assert {"sandro_1", "sandro_4"} < set(army.deck)
    assert army.hand == ()
    assert {("skeletons", "pack"), ("wraiths", "few"), ("neutral_boars", "neutral")} < set(army.units)


def test_specialties_follow_the_level_and_so_do_untouched_units():
    first, seventh = army_of("preset", "level:=0"), army_of("preset", "level:=6")
    assert [id for id in first.deck if id.startswith("catherine")] == ["catherine_1"]
    assert "catherine_6" in seventh.deck
    assert (len(first.units), len(seventh.units)) == (3, 7)
    assert len(army_of("preset", "units:griffins=0 level:=6").units) == 4


def test_cards_move_between_the_deck_and_the_other_piles():
    army = army_of("hero=rion; deck=3 power", "hand:power=2 discard:power=1 hand:haste=1")
    assert (army.hand, army.deck, army.discard) == (("power", "power", "haste"), (), ("power",))
    army = army_of("hero=rion; hand=power, haste; deck=none; discard=luck", "discard:luck=0 hand:=0")
    assert (army.hand, sorted(army.deck), army.discard) == (None, ["haste", "luck", "power"], ())


@pytest.mark.rule("H-92")
def test_an_army_without_a_hero_has_no_pages_of_cards():
    form = form_of("preset", "hand:attack=1 faction:tower=1")
    assert [page.id for page in form.pages] == ["hero", "units", "rest"]
    assert not form.objections


def test_only_buildings_that_act_are_offered_and_each_brings_what_it_requires():
    offered = [id for id in controls_of(form_of("hero=wystan")) if id.startswith("buildings:")]
    assert offered == ["buildings:fortress_blood_obelisk", "buildings:fortress_cage_of_warlords"]
    form = form_of("hero=wystan", "buildings:fortress_cage_of_warlords=1 cubes:=2")
    assert (form.objections, controls_of(form)["cubes:"].most) == ((), 2)
    army = army_of(form.text, "buildings:fortress_cage_of_warlords=0")
    assert (army.buildings, army.cubes) == ((), 0)


@pytest.mark.parametrize(
    ("text", "control"),
    [
        ("hero=rion; units=griffins, liches", "units:liches"),
        ("hero=rion; units=griffins, arrow tower", "units:arrow_tower"),
        ("hero=rion; discard=sandro 1", "discard:sandro_1"),
        ("hero=none; hand=haste", "hand:haste"),
        ("hero=rion; morale=rally", "morale:lift_paralysis"),
        ("hero=rion; buildings=den", "buildings:fortress_den"),
        ("hero=rion; cubes=1", "cubes:"),
    ],
)
def test_what_is_refused_has_a_control_that_takes_it_out(text, control):
    form = form_of(text)
    assert [each.control for each in form.objections] == [control]
    assert controls_of(form)[control].value == 1
    assert form_of(form.text, f"{control}=0").objections == ()


def test_taking_a_refused_card_from_the_hand_does_not_leave_it_in_the_deck():
    form = form_of("hero=rion; hand=rib cage; deck=power", "hand:rib_cage=0", defender="hand=rib cage")
    assert form.objections == ()


def test_an_unreadable_text_comes_back_as_it_was_typed():
    form = form_of("hero=sandor; gold=3")
    assert (form.text, form.pages, len(form.objections)) == ("hero=sandor; gold=3", (), 1)


@pytest.mark.rule("H-51")
def test_the_summary_names_no_card():
    summary = form_of("hero=rion; units=griffins; hand=haste; deck=2 power; gold=4").summary
    assert (summary.title, summary.subtitle) == ("Rion, level 5", "1 unit · 3 cards · 4 gold")


@pytest.mark.parametrize("edit", ["hero:nobody=1", "level:=7", "morale:=3", "units:=1", "luck=1"])
def test_an_edit_that_the_form_does_not_offer_is_refused(edit):
    with pytest.raises(TableeError, match="no control"):
        form_of("preset", edit)


@pytest.mark.parametrize("morale", ["tokens", "decks"])
def test_the_form_objects_exactly_when_the_table_would_refuse(morale):
    random, enemy = Random(1), "hero=iona; units=boars; hand=2 haste, luck"
    form = form_of(morale=morale, defender=enemy)
    for _ in range(60):
        control = random.choice(random.choice(random.choice(form.pages).groups).controls)
        edit = f"{control.id}={random.randint(0, min(control.most, 6))}"
        form = form_of(form.text, edit, morale=morale, defender=enemy)
        try:
            new_match("homm3/siege", 2, 1, {"attacker": form.text, "defender": enemy, "morale": morale})
        except TableeError:
            assert form.objections
        else:
            assert not form.objections
