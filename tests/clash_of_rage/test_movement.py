"""Marching: movement points, boulders, Bastions and overrun."""

import pytest

from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.table import squads


@pytest.mark.rule("C-20")
def test_each_unit_spends_its_own_move_in_any_interleaving():
    arena = Arena("C1 2 raider 1 huscarl", gear="huscarl marching_boots")
    assert arena.fullest("C1", "C3") == squads("2 raider 1 huscarl")
    assert arena.fullest("C1", "C4") == squads("1 huscarl")
    arena.march("C1", "C2", "1 raider")
    arena.march("C1", "B1", "1 raider")
    arena.march("C2", "C3")
    assert (arena.reach("C3"), arena.reach("B1")) == (set(), {"A1", "B2", "C1", "C2"})


@pytest.mark.rule("C-20")
def test_a_short_step_is_taken_by_the_unit_that_could_go_no_farther():
    arena = Arena("C1 1 raider, C2 1 raider")
    arena.march("C1", "C2")
    arena.march("C2", "B1", "1 raider")
    assert "C4" in arena.reach("C2")


@pytest.mark.rule("C-2", "C-22")
def test_case_7_a_flyer_crosses_the_boulder_that_a_walker_goes_round():
    arena = Arena("B2 1 bone_levy 1 wraith", clans="tomb godleif")
    arena.march("B2", "A1", "1 bone_levy")
    assert not arena.reach("A1")
    arena.march("B2", "A1", "1 wraith")
    assert arena.reach("A1") == {"A2", "B1", "B2"}
    assert [len(path) - 1 for path in arena.logged("marched", "path")] == [2, 1]


@pytest.mark.rule("C-3", "C-49")
def test_only_its_owner_enters_a_bastion():
    arena = Arena("B5 1 wraith, C2 1 wraith", clans="tomb godleif")
    assert "C1" in arena.reach("C2")
    assert "B6" not in arena.reach("B5")


@pytest.mark.rule("C-4")
def test_walking_away_gives_a_territory_up_and_there_is_no_stacking_limit():
    arena = Arena("A2 9 raider, B2 5 huscarl 3 frost_giant", phase=4)
    arena.march("A2", "B2")
    arena.end_turn()
    arena.until("action")
    assert arena.logged("income", "crystals", side=0) == [0]
    assert arena.at("B2") == "9 raider 5 huscarl 3 frost_giant"


@pytest.mark.rule("C-21", "C-51")
def test_case_6_only_the_surplus_over_the_enemys_units_may_go_on():
    arena = Arena("C2 5 runner, C3 2 shining_guard 1 automaton", clans="bohorg tomb")
    arena.march("C2", "C3")
    arena.march("C3", "C4")
    assert (arena.at("C4"), arena.reach("C3")) == ("3 runner", set())


@pytest.mark.rule("C-21", "C-22")
def test_an_enemy_stops_even_flyers_until_as_many_units_pin_it():
    arena = Arena("C2 2 wraith, B2 1 bone_levy, C3 1 templar", clans="tomb godleif")
    assert "C4" not in arena.reach("C2")
    arena.march("B2", "C3")
    arena.march("C2", "C4", "2 wraith")
    assert arena.logged("marched", "path")[-1] == ("C2", "C3", "C4")


@pytest.mark.rule("C-20", "C-23")
def test_all_movement_comes_first_then_each_combat_in_the_attackers_order():
    arena = Arena("B2 6 raider, A2 1 templar, C3 1 pikeman")
    arena.march("B2", "A2", "3 raider")
    arena.march("B2", "C3", "2 raider")
    assert not arena.events("combat_begins")
    arena.dice(0)
    arena.play("done")
    assert arena.offered() == {"fight:A2", "fight:C3"}
    arena.play("fight:C3")
    arena.fight_on()
    combats = [(event.key, event.args["at"]) for event in arena.events("combat_begins", "combat_won")]
    assert combats == [(key, at) for at in ("C3", "A2") for key in ("combat_begins", "combat_won")]
    assert arena.asked == (1, "action")


@pytest.mark.rule("C-21")
def test_fewer_units_than_the_enemy_do_not_pin_it():
    arena = Arena("C2 2 raider, C3 2 templar")
    arena.march("C2", "C3", "1 raider")
    assert "C4" not in arena.reach("C2")


@pytest.mark.rule("C-21", "C-20")
def test_the_freshest_unit_joins_an_attack_so_that_it_can_overrun():
    arena = Arena("C1 1 raider, C2 1 raider, B3 1 raider, C3 1 templar")
    arena.march("B3", "C3")
    arena.march("C1", "C2")
    arena.march("C2", "C3", "1 raider")
    assert "C4" in arena.reach("C3")
