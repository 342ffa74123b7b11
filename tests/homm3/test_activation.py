"""A unit's activation: its order, defending and paralysis."""

import pytest

from tests.homm3.arena import Arena


@pytest.mark.rule("H-22")
def test_case_11_a_defense_die_of_plus_one_gives_one_defense():
    arena = Arena("few crusaders E5", "few vampires E6")
    arena.choose("defend")
    assert arena.asked == (0, "pause")
    arena.activate("vampires")
    arena.attack("crusaders", 0, +1)
    assert (arena.status("crusaders"), arena.status("vampires")) == ("few 1", "few 0")
    arena.activate("crusaders")
    assert not arena["crusaders"].defending
    assert not arena.offered("defend")
    arena.activate("crusaders")
    assert arena.offered("defend")


@pytest.mark.rule("H-22")
@pytest.mark.parametrize("die", [-1, 0])
def test_any_other_defense_die_does_nothing(die):
    arena = Arena("few vampires E6", "few crusaders E5 defending")
    arena.attack("crusaders", 0, die)
    assert arena.status("crusaders") == "few 2"


@pytest.mark.rule("H-22", "H-23")
def test_the_defender_rolls_the_defense_die_at_each_attack():
    arena = Arena("pack marksmen E2", "few griffins E6 defending")
    arena.attack("griffins", 0, +1, 0, 0)
    assert arena.hits() == [1, 2]
    assert [event.args["seat"] for event in arena.events("rolled")] == [0, 1, 0, 1]


@pytest.mark.rule("H-23")
@pytest.mark.parametrize("unit", ["crusaders", "griffins", "zealots"])
def test_any_type_may_move_then_defend(unit):
    arena = Arena(f"few {unit} E2", "few gnolls A13")
    arena.move("E4")
    arena.choose("defend")
    assert arena[unit].defending


@pytest.mark.rule("H-23", "H-30")
def test_a_paralysed_unit_loses_its_activation_its_abilities_its_cards_and_both_tokens():
    arena = Arena(
        "pack wraiths E2 damage=1 paralysed defending", "few gnolls A13", hand="haste", enemy_hand="luck"
    )
    arena.settle()
    wraiths = arena["wraiths"]
    assert (arena.asked, wraiths.acted, wraiths.paralysed, wraiths.defending) == (
        (0, "pause"),
        True,
        False,
        False,
    )
    assert (arena.status("wraiths"), arena.cards(seat=1)) == ("pack 1", "luck")


@pytest.mark.rule("H-23", "H-30")
def test_poison_comes_before_the_paralysis_check_and_so_wakes_the_unit():
    arena = Arena("few crusaders E2 paralysed poison=1", "few gnolls A13")
    assert (arena.asked, arena.status("crusaders")) == ((0, "orders"), "few 1")


@pytest.mark.rule("H-23")
def test_poison_then_wavering_then_abilities_then_cards():
    arena = Arena(
        "pack wraiths E2 poison=1", "few gnolls A13", morale="falter", enemy_hand="luck luck", dice=[0]
    )
    arena.reach("waiting")
    assert [event.key for event in arena.events("harmed", "rolled", "healed", "discarded_at_random")] == [
        "harmed",
        "rolled",
        "healed",
        "discarded_at_random",
    ]


@pytest.mark.rule("H-23")
def test_a_unit_destroyed_by_its_poison_does_nothing():
    arena = Arena("few wraiths E2 damage=2 poison=1, few skeletons A1", "few gnolls A13")
    assert (arena.asked, arena.status("wraiths")) == ((0, "pause"), "destroyed")


@pytest.mark.rule("H-23")
def test_a_unit_destroyed_by_its_own_heros_spell_ends_its_activation():
    arena = Arena("few skeletons E2, few zombies A1", "few gnolls A13", hand="lightning_bolt")
    arena.cast("lightning_bolt", "skeletons")
    assert (arena.asked, arena.status("skeletons")) == ((0, "pause"), "destroyed")


@pytest.mark.rule("H-30")
def test_case_12_an_attack_for_no_damage_lifts_paralysis():
    arena = Arena("few harpies E5", "few crusaders E6 paralysed")
    arena.attack("crusaders", 0, -1)
    assert arena.hits() == [0, 2]
    arena.resume()
    assert (arena.asked, arena.targets("attack")) == ((1, "orders"), {"E5"})


@pytest.mark.rule("H-30")
@pytest.mark.parametrize(("unit", "stays"), [("crusaders", False), ("iron_golems", True)])
def test_a_spell_lifts_paralysis_only_if_it_does_damage(unit, stays):
    arena = Arena("few harpies A1", f"few {unit} E6 paralysed", hand="magic_arrow")
    arena.cast("magic_arrow", unit)
    assert arena[unit].paralysed == stays


@pytest.mark.rule("H-26", "H-30")
def test_a_unit_paralysed_by_the_attack_still_retaliates():
    arena = Arena("few basilisks E5", "few crusaders E6 paralysed")
    arena.attack("crusaders", -1, 0)
    assert (arena["crusaders"].paralysed, arena.status("basilisks")) == (True, "few 2")
