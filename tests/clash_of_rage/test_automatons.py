"""The automatons of scenario 3, and those of its reward."""

import pytest

from tablee.games.clash_of_rage.state import ELVES
from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.fixed import begin
from tests.clash_of_rage.table import squads


@pytest.mark.rule("C-50")
def test_each_elf_garrison_starts_with_an_automaton_and_gains_one_a_turn_up_to_three():
    assert begin(3).game.sides[ELVES].automatons == {"B3": 1, "C3": 1, "D2": 1}
    arena = Arena("C3 2 templar 3 automaton, B3 1 templar 1 automaton", scenario=3, phase=4)
    arena.end_turn()
    assert arena.game.sides[ELVES].automatons == {"C3": 3, "B3": 2}


@pytest.mark.rule("C-50")
def test_the_elves_have_eighteen_automatons_and_the_factory_gets_the_last():
    full = ", ".join(f"{at} 1 templar 3 automaton" for at in ("B1", "B2", "B3", "D2", "D3"))
    arena = Arena(f"{full}, C2 1 templar 1 automaton, C3 1 templar 1 automaton", scenario=3, phase=4)
    arena.end_turn()
    automatons = arena.game.sides[ELVES].automatons
    assert (automatons["C3"], automatons["C2"], sum(automatons.values())) == (2, 1, 18)


@pytest.mark.rule("C-50", "C-51")
def test_case_18_automatons_fall_first_and_taking_the_factory_wins():
    arena = Arena("D2 5 raider, C3 4 shining_guard 2 automaton", scenario=3)
    arena.engage("D2", "C3", dice=[3, 0, 3, 0])
    assert arena.at("C3") == "5 raider, 4 shining_guard 1 automaton"
    arena.play("roll")
    assert (arena.at("C3"), arena.each("crystals"), arena.won) == ("5 raider, 3 shining_guard", [1, 0], None)
    arena.play("roll")
    assert arena.won == (0, "factory")


@pytest.mark.rule("C-51")
def test_shields_apply_before_automatons():
    arena = Arena("B2 2 raider, C3 1 ironclad 1 automaton")
    arena.engage("B2", "C3", dice=[2])
    assert arena.at("C3") == "2 raider, 1 ironclad 1 automaton"


@pytest.mark.rule("C-52")
def test_the_reward_places_one_automaton_a_turn_among_units_and_two_in_all():
    arena = Arena("B2 1 raider 1 automaton", rewards="automatons", phase=1)
    arena.until("automatons")
    assert arena.offered() == {"automatons:B2", "decline"}
    arena.play("automatons:B2")
    assert arena.game.sides[0].automatons == {"B2": 2}
    arena.until("tactic")
    arena.until("automatons", "action")
    assert arena.question == "action"


@pytest.mark.rule("C-52")
def test_an_automaton_marches_two_steps_with_units_and_is_destroyed_if_left_alone():
    arena = Arena("C1 2 runner 2 automaton", clans="bohorg tomb")
    assert arena.fullest("C1", "C4") == squads("2 runner")
    arena.march("C1", "C3", "2 runner 1 automaton")
    assert (arena.at("C1"), arena.reach("C1")) == ("1 automaton", set())
    arena.rest()
    assert (arena.at("C1"), arena.at("C3")) == ("", "2 runner 1 automaton")


@pytest.mark.rule("C-52")
@pytest.mark.parametrize(("refuge", "arrivals"), [("B5", "1 wraith 1 automaton"), ("C5", "1 wraith")])
def test_an_automaton_joins_a_retreat_unless_it_crosses_a_boulder(refuge, arrivals):
    arena = Arena("B5 1 wraith 1 automaton, B4 1 raider", clans="tomb godleif")
    arena.engage("B5", "B4", dice=[0])
    arena.play(f"retreat:{refuge}")
    assert (arena.at(refuge), arena.at("B4")) == (arrivals, "1 raider")


@pytest.mark.rule("C-52", "C-82")
def test_an_automaton_uses_no_portal_and_is_not_placed_on_a_rift():
    portals = Arena("B1 1 raider 1 automaton", scenario=2, portals=("B1", "C6"))
    assert portals.fullest("B1", "C6") == squads("1 raider")
    rifts = Arena("B2 1 raider, B3 1 raider", scenario=14, rifts=["B3"], rewards="automatons", phase=1)
    rifts.until("automatons")
    assert rifts.places("automatons") == {"A1", "B2"}


@pytest.mark.rule("C-52", "C-21")
def test_an_automaton_goes_on_with_the_units_that_overrun():
    arena = Arena("C2 3 raider 1 automaton, C3 1 templar")
    arena.march("C2", "C3")
    assert arena.fullest("C3", "C4") == squads("2 raider 1 automaton")


@pytest.mark.rule("C-52", "C-59")
@pytest.mark.parametrize(("escort", "goes_on"), [("bone_levy", False), ("wraith", True)])
def test_only_a_flying_escort_is_spared_the_cost_of_a_crack(escort, goes_on):
    arena = Arena(f"C3 1 {escort} 1 automaton", scenario=7, clans="tomb godleif")
    arena.march("C3", "C4", f"1 {escort} 1 automaton")
    assert bool(arena.reach("C4")) == goes_on


@pytest.mark.rule("C-52")
def test_a_flyer_with_one_point_left_cannot_escort_an_automaton_round_a_boulder():
    arena = Arena("B2 1 bone_levy 1 automaton, C2 1 wraith", clans="tomb godleif")
    arena.march("C2", "B2")
    arena.play("march:B2:A1")
    assert "with:II=1" in arena.offered()
    assert "with:II=1,automaton=1" not in arena.offered()
