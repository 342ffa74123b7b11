"""Giving up an assault to leave a combat."""

import pytest

from tests.clash_of_rage.arena import Arena


@pytest.mark.rule("C-34")
def test_case_12_no_one_retreats_before_the_enemy_has_struck():
    arena = Arena("B2 3 raider, C3 2 templar", rewards="control_spell")
    arena.engage("B2", "C3", dice=[0, 0])
    assert (arena.question, arena.offered("retreat")) == ("assault", set())
    arena.play("roll")
    assert arena.places("retreat") == {"B2", "C2", "C4"}


@pytest.mark.rule("C-34", "C-35", "C-27")
def test_a_retreat_replaces_an_assault_and_goes_to_free_or_quiet_land():
    arena = Arena("B3 4 raider, B2 2 ironclad, A2 1 pikeman, C2 1 pikeman, C3 1 templar")
    arena.march("B3", "A2", "1 raider")
    arena.engage("B3", "B2", dice=[0])
    arena.play("fight:B2")
    assert (arena.asked, arena.places("retreat")) == ((1, "assault"), {"B1", "B3", "C2"})
    arena.play("retreat:C2")
    assert (arena.at("B2"), arena.at("C2")) == ("3 raider", "1 pikeman 2 ironclad")
    assert arena.logged("combat_won", "side", at="B2") == [0]
    assert not arena.logged("assault", "dice", at="B2", side=1)


@pytest.mark.rule("C-34", "C-3")
@pytest.mark.parametrize(("units", "refuges"), [("1 wraith", {"B5", "C5"}), ("1 wraith 1 bone_levy", {"B5"})])
def test_a_retreat_crosses_a_boulder_only_if_all_fly(units, refuges):
    arena = Arena(f"B5 {units}, B4 1 raider, B3 1 raider, C4 1 templar", clans="tomb godleif")
    arena.engage("B5", "B4", dice=[0])
    assert arena.places("retreat") == refuges


@pytest.mark.rule("C-34", "C-3")
def test_only_its_owner_retreats_to_a_bastion():
    arena = Arena("B2 3 raider, C2 1 ironclad, B1 1 templar, C3 1 templar")
    arena.engage("B2", "C2", "2 raider", dice=[0, 0])
    # The Ironclad, with nowhere to go, has struck back unasked.
    assert (arena.asked, arena.places("retreat")) == ((0, "assault"), {"B2", "C1"})
