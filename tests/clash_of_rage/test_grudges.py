"""Grudge tokens, and the order of declarations as a combat starts."""

import pytest

from tests.clash_of_rage.arena import Arena


@pytest.mark.rule("C-44", "C-81")
def test_grudges_add_a_wound_to_each_assault_and_come_back_the_next_turn():
    arena = Arena("B2 5 raider, C3 2 templar, C4 1 templar, C5 1 templar", grudges=(3, 0))
    arena.engage("B2", "C3", dice=[0, 0, 0])
    assert arena.offered() == {f"grudges:{count}" for count in range(4)}
    arena.play("grudges:2")
    arena.fight_on()
    assert arena.logged("assault", "wounds", side=0) == [2, 2]
    assert set(arena.logged("assault", "rage")) == {(0, 0)}
    arena.rest()
    arena.engage("C3", "C4")
    assert arena.offered() == {"grudges:0", "grudges:1"}
    arena.play("grudges:1")
    arena.until("tactic")
    arena.until("action", seat=0)
    arena.engage("C4", "C5")
    assert len(arena.offered()) == 4


@pytest.mark.rule("C-24", "C-44")
@pytest.mark.parametrize(
    ("rewards", "asked"),
    [
        ("vials", [(0, "grudges"), (0, "vials"), (1, "grudges")]),
        ("| vials", [(0, "grudges"), (1, "grudges"), (1, "vials")]),
    ],
)
def test_the_attacker_declares_then_the_defender_then_comes_initiative(rewards, asked):
    arena = Arena("B2 3 raider, C3 3 pikeman", grudges=(1, 1), rewards=rewards)
    arena.engage("B2", "C3", dice=[0, 0])
    for expected in asked:
        assert (arena.asked, arena.events("initiative")) == (expected, [])
        arena.play("grudges:1" if arena.question == "grudges" else "vials")
    assert arena.logged("assault", "wounds")[0] == 1
