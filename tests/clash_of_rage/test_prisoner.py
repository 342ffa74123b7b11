"""Scenario 1: escorting the Prisoner."""

import pytest

from tests.clash_of_rage.arena import Arena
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


@pytest.mark.rule("C-46")
def test_the_freshest_unit_goes_to_fetch_him():
    arena = Arena("D3 1 raider, D2 1 raider", scenario=1, prisoner="E2")
    arena.march("D2", "D3")
    arena.march("D3", "E2", "1 raider")
    assert arena.fullest("E2", "E3") == squads("1 raider 1 prisoner")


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
