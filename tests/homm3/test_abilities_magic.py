"""Unit abilities that bear on spells and specialties."""

import pytest

from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-18")


@pytest.mark.rule("H-11", "H-12")
def test_case_15_magic_arrow_on_black_dragons():
    arena = Arena("few griffins A1", "few black_dragons E6, pack black_dragons E8", hand="magic_arrow power")
    arena.settle()
    assert arena.targets("play", "magic_arrow") == {"A1", "E6"}
    arena.cast("magic_arrow", "E6")
    arena.play("power", 1)
    assert (arena.status("E6"), arena.game.players[0].expert_uses) == ("few 1", 2)


@pytest.mark.parametrize(
    ("enemies", "spell", "damage"),
    [
        ("few unicorns E6", "lightning_bolt", 2),
        ("pack iron_golems E6", "lightning_bolt", 1),
        ("neutral diamond_golems E6", "magic_arrow", 0),
        ("pack unicorns E6", "lightning_bolt", 2),
        ("few hydras E6, pack unicorns E7", "lightning_bolt", 2),
        ("few hydras E6, pack unicorns E8", "lightning_bolt", 3),
        ("few iron_golems E6, pack unicorns E7", "lightning_bolt", 1),
        ("few efreet E6", "magic_arrow", 0),
        ("pack efreet E6", "lightning_bolt", 3),
    ],
)
def test_spell_damage_at_power_one(enemies, spell, damage):
    arena = Arena("pack unicorns E5", enemies, hand=f"{spell} power")
    arena.cast(spell, "E6", power=1)
    assert arena["E6"].damage == damage


@pytest.mark.parametrize(
    ("unit", "damage"), [("few efreet", 1), ("pack efreet", 0), ("pack black_dragons", 0)]
)
def test_a_fireball_spares_the_immune(unit, damage):
    arena = Arena("few griffins A1", f"{unit} E6", hand="fireball")
    arena.cast("fireball")
    arena.choose("hex", hex="E6")
    arena.choose("hex", hex="E7")
    assert arena["E6"].damage == damage


@pytest.mark.parametrize(("unit", "damage"), [("pack iron_golems", 2), ("pack black_dragons", 0)])
def test_a_specialtys_damage_ignores_spell_armor_but_not_immunity(unit, damage):
    arena = Arena("few griffins A1", f"{unit} E6", hand="solmyr_6")
    arena.cast("solmyr_6", "E6")
    assert arena["E6"].damage == damage


def test_black_dragons_take_no_friendly_spell_but_do_take_a_specialty():
    arena = Arena("pack black_dragons E5", "few hydras E6", hand="bloodlust mutare_1", enemy_hand="weakness")
    arena.declare("hydras")
    assert {choice.name for choice in arena.offered("play")} == {"mutare_1"}
    arena.pass_once()
    assert (arena.asked, arena.offered("play")) == ((1, "attack"), [])


def test_gargoyles_shun_ongoing_spells_and_titans_every_ongoing_card():
    arena = Arena(
        "few gargoyles A1, pack titans E2", "few hydras E6", hand="haste iona_1 magic_arrow archery"
    )
    arena.settle()
    assert arena.targets("play", "haste") == {"E6"}
    assert arena.targets("play", "iona_1") == {"A1"}
    assert arena.targets("play", "magic_arrow") == {"A1", "E2", "E6"}
    arena.play("archery", 1)
    arena.activate("titans")
    arena.attack("hydras", 0)
    assert arena.hits() == [3]


@pytest.mark.parametrize(("die", "damage"), [(-1, 2), (0, 2), (+1, 0)])
def test_dwarves_dodge_a_spell_on_a_plus(die, damage):
    arena = Arena("few griffins A1", "few dwarves E6", hand="lightning_bolt magic_arrow", dice=[die])
    arena.cast("lightning_bolt", "dwarves")
    arena.settle()
    assert (arena["dwarves"].damage, arena.offered("play")) == (damage, [])
    assert arena.events("rolled")[0].args["seat"] == 1


@pytest.mark.parametrize("card", ["haste", "gelu_6"])
def test_dwarves_dodge_friendly_cards_too(card):
    arena = Arena("few dwarves A1", "few gnolls E6", hand=card, dice=[+1])
    arena.play(card, on="dwarves")
    assert (arena.game.ongoing, arena.cards("discard")) == ([], card)


def test_dwarves_do_not_roll_against_an_artifact_or_an_area():
    arena = Arena("few dwarves A1", "few gnolls E6", hand="vial_of_lifeblood fireball")
    arena.play("vial_of_lifeblood", 1, on="dwarves")
    arena.cast("fireball")
    arena.choose("hex", hex="A1")
    arena.choose("hex", hex="A2")
    assert (arena.status("dwarves"), arena.cards("table")) == ("few 1", "vial_of_lifeblood")


def test_a_chain_that_dwarves_dodge_still_hits_the_others():
    arena = Arena(
        "few griffins A1", "few dwarves E6, few elves E7, few pegasi E8", hand="chain_lightning", dice=[+1]
    )
    arena.cast("chain_lightning", "dwarves")
    assert [arena[hex].damage for hex in ("E6", "E7", "E8")] == [0, 1, 1]


@pytest.mark.parametrize(("power", "damage"), [(0, 2), (1, 2), (2, 3), (3, 4)])
def test_pegasi_take_one_power_from_enemy_spells(power, damage):
    arena = Arena("few griffins A1", "pack pegasi E6", hand="lightning_bolt" + " power" * power)
    arena.cast("lightning_bolt", "pegasi", power)
    assert arena["pegasi"].damage == damage


def test_pegasi_leave_their_own_sides_spells_alone():
    arena = Arena("pack pegasi A1", "few hydras E6", hand="lightning_bolt power")
    arena.cast("lightning_bolt", "hydras", power=1)
    assert arena["hydras"].damage == 3


def test_familiars_tax_a_cast_once_even_one_that_flips_them():
    arena = Arena("few griffins A1", "pack familiars E6", hand="magic_arrow haste estates luck")
    arena.cast("magic_arrow", "familiars")
    arena.choose("power", "haste")
    arena.settle()
    assert (arena.asked, arena.status("familiars")) == ((0, "discard"), "few 0")
    arena.discard("luck")
    assert (arena.cards(), arena.asked) == ("estates", (0, "orders"))


def test_familiars_do_not_tax_a_specialty():
    arena = Arena("few griffins A1", "pack familiars E6", hand="solmyr_1 estates")
    arena.cast("solmyr_1", "familiars")
    arena.settle()
    assert (arena.cards(), arena.asked) == ("estates", (0, "orders"))


def test_magi_boost_only_the_first_spell_of_the_round():
    arena = Arena("pack magi A1, few gremlins I1", "few hydras E6", hand="magic_arrow knowledge")
    arena.activate("gremlins")
    arena.cast("magic_arrow", "hydras")
    arena.play("knowledge", 1)
    assert arena["hydras"].damage == 2
    arena.activate("magi")
    arena.cast("magic_arrow", "hydras")
    assert arena["hydras"].damage == 2 + 1


def test_an_unused_boost_ends_with_the_round():
    arena = Arena("pack magi A1, few genies I1", "few hydras E6", hand="magic_arrow")
    arena.next_round()
    arena.cast("magic_arrow", "hydras")
    assert arena["hydras"].damage == 1
