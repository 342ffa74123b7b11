"""Liches, dragon breath and Hydras."""

import pytest

from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-33")


def test_liches_must_pick_a_neighbour_of_the_target_friend_or_foe():
    arena = Arena("pack liches E2, few wraiths E5", "few unicorns E6, few griffins E7, few gnolls E8")
    arena.attack("unicorns", 0)
    assert (arena.targets("unit"), arena.offered("decline")) == ({"E5", "E7"}, [])
    arena.roll(+1)
    arena.choose("unit", on="griffins")
    assert (arena.hits(), arena.asked) == ([3, 3], (0, "pause"))


def test_a_friend_hit_by_the_cloud_does_not_retaliate():
    arena = Arena("pack liches E4, few wraiths E5", "few unicorns E6")
    arena.attack("unicorns", 0, 0, +1)
    assert (arena.status("wraiths"), arena.status("liches")) == ("few 2", "pack 0")


def test_liches_in_melee_hit_themselves_without_the_penalty_before_the_retaliation():
    arena = Arena("pack liches E5", "few crusaders E6")
    arena.attack("crusaders", 0, 0, +1, -1)
    assert (arena.hits(), arena.status("liches")) == ([2, 2, 1], "pack 3")


def test_the_cloud_spreads_from_a_destroyed_target_and_has_the_penalty_of_its_own_distance():
    arena = Arena("pack liches E2", "few skeletons E9, few griffins E10")
    arena.attack("skeletons", 0, +1, -1)
    assert (arena.status("skeletons"), arena.status("griffins")) == ("destroyed", "few 1")


@pytest.mark.rule("H-18")
@pytest.mark.parametrize(
    ("dragons", "hits"), [("few gold_dragons", [2, 2, 3]), ("pack gold_dragons", [3, 3, 3])]
)
@pytest.mark.parametrize("friend", [True, False])
def test_breath_hits_whoever_is_straight_behind_before_the_retaliation(dragons, hits, friend):
    behind = ", few griffins E7"
    arena = Arena(f"{dragons} E5{behind * friend}", f"few hydras E6, few gnolls D7{behind * (not friend)}")
    arena.attack("hydras", 0, 0, 0)
    assert (arena.hits(), arena.status("griffins")) == (hits, f"few {hits[1]}")


@pytest.mark.rule("H-18")
def test_there_is_no_breath_in_a_retaliation_nor_off_the_board():
    arena = Arena("few champions E6, few griffins E7", "few gold_dragons E5")
    arena.attack("gold_dragons", 0, 0)
    assert arena.status("griffins") == "few 0"
    arena = Arena("few gold_dragons E12", "few hydras E13, few griffins F1")
    arena.attack("hydras", 0, 0)
    assert arena.hits() == [2, 3]


@pytest.mark.parametrize(("answer", "dice", "hits"), [("unit", (+1,), [6, 6]), ("decline", (), [6])])
def test_hydras_may_attack_a_second_neighbour_and_neither_retaliates(answer, dice, hits):
    arena = Arena("pack hydras E5, few gnolls D5", "few unicorns E6, few champions E4, few griffins E7")
    arena.attack("unicorns", 0)
    assert arena.targets("unit") == {"E4"}
    arena.roll(*dice)
    arena.choose(answer)
    assert (arena.hits(), arena.asked) == (hits, (0, "pause"))
