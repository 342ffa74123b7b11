"""The tokens that units escort: the Prisoner of scenario 1, and automatons."""

import pytest

from tablee.games.clash_of_rage.state import ELVES
from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.fixed import begin
from tests.clash_of_rage.table import squads


@pytest.mark.rule("C-45")
def test_case_16_the_prisoner_has_two_movement_points_and_wins_on_the_bastion():
    arena = Arena("D2 2 runner", scenario=1, clans="bohorg tomb", prisoner="D2")
    assert arena.fullest("D2", "E3") == squads("2 runner")
    arena.march("D2", "E2", "2 runner 1 prisoner")
    assert arena.fullest("E2", "E3") == squads("2 runner")
    arena.rest(2)
    arena.march("E2", "E3", "1 runner 1 prisoner")
    assert arena.won == (0, "prisoner")


@pytest.mark.rule("C-46")
def test_he_waits_alone_and_leaves_at_once_with_whoever_walks_in_but_never_by_himself():
    arena = Arena("D4 1 raider", scenario=1, prisoner="E2")
    assert not arena.reach("E2")
    arena.march("D4", "E2")
    arena.play("march:E2:E3")
    assert arena.offered() == {"with:I=1", "with:I=1,prisoner=1"}
    arena.take("1 raider 1 prisoner")
    assert arena.won == (0, "prisoner")


@pytest.mark.rule("C-46")
def test_the_freshest_unit_escorts_him_so_that_he_can_go_on_step_by_step():
    arena = Arena("D3 1 raider, D2 1 raider", scenario=1, prisoner="D3")
    arena.march("D2", "D3")
    arena.march("D3", "E2", "1 raider 1 prisoner")
    arena.march("E2", "E3", "1 raider 1 prisoner")
    assert arena.won == (0, "prisoner")


@pytest.mark.rule("C-46", "C-49")
def test_he_neither_flies_nor_uses_the_portal():
    arena = Arena("C4 1 wraith", scenario=1, clans="tomb godleif", prisoner="C4", own_portals={0: "E2"})
    arena.march("C4", "C5", "1 wraith 1 prisoner")
    assert arena.logged("marched", "path") == [("C4", "D3", "C5")]
    far = Arena("B2 1 raider", scenario=1, prisoner="B2", own_portals={0: "E2"})
    assert far.fullest("B2", "E2") == squads("1 raider")


@pytest.mark.rule("C-45", "C-46")
def test_he_stays_with_his_guards_until_they_are_beaten():
    arena = Arena("D2 4 raider, C3 1 templar", scenario=1)
    arena.march("D2", "C3")
    assert arena.fullest("C3", "D2") == squads("3 raider")
    arena.rest(2)
    assert arena.fullest("C3", "D3") == squads("4 raider 1 prisoner")


@pytest.mark.rule("C-45", "C-38")
def test_a_retreat_leaves_him_to_the_enemy_and_holding_him_wins_at_the_limit():
    arena = Arena("D3 3 raider, C4 2 ironclad", scenario=1, prisoner="C4", turn=10, phase=4, forged=(0, 3))
    arena.engage("D3", "C4", dice=[0])
    arena.play("retreat:B4")
    arena.end_turn()
    assert (arena.game.prisoner, arena.won) == ("C4", (0, "turn_limit"))


@pytest.mark.rule("C-50")
def test_each_elf_garrison_starts_with_an_automaton_and_gains_one_a_turn_up_to_three():
    assert begin(3).game.sides[ELVES].automatons == {"B3": 1, "C3": 1, "D2": 1}
    arena = Arena("C3 2 templar 3 automaton, B3 1 templar 1 automaton", scenario=3, phase=4)
    arena.end_turn()
    assert arena.game.sides[ELVES].automatons == {"C3": 3, "B3": 2}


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
