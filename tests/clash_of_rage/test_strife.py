"""The scenarios that change combats: 8, 10, 11 and 12."""

import pytest

from tablee.games.clash_of_rage.rules.control import reserve
from tablee.games.clash_of_rage.state import Trophy
from tests.clash_of_rage.arena import Arena


@pytest.mark.rule("C-61", "C-32")
def test_case_23_zombie_elves_have_one_more_health():
    arena = Arena("B2 1 frost_giant, C3 1 shining_guard 2 templar", scenario=8)
    arena.engage("B2", "C3", dice=[0, 4, 0])
    arena.play("roll")
    assert (arena.at("C3"), arena.each("crystals")) == ("1 frost_giant, 1 templar", [2, 0])


@pytest.mark.rule("C-61")
def test_beating_elves_raises_one_in_another_garrison_that_is_not_attacked():
    arena = Arena("B2 6 raider, C3 1 high_elder, A2 1 templar, D1 1 templar, D2 1 templar", scenario=8)
    arena.march("B2", "A2", "3 raider")
    arena.engage("B2", "C3")
    arena.play("fight:C3")
    assert arena.offered() == {f"revive:{at}:{kind}" for at in ("D1", "D2") for kind in range(3)}
    arena.play("revive:D1:0")
    assert arena.at("D1") == "1 shining_guard 1 templar"


@pytest.mark.rule("C-61")
@pytest.mark.parametrize(
    "armies", ["C3 1 high_elder", "C3 9 templar, D1 1 templar", "C3 1 pikeman, D1 1 templar"]
)
def test_no_elf_rises_without_another_garrison_or_a_victory_over_elves(armies):
    arena = Arena(f"B2 3 raider, {armies}", scenario=8)
    arena.attack("B2", "C3")
    assert (arena.asked, arena.events("elf_risen")) == ((1, "action"), [])


@pytest.mark.rule("C-65")
def test_under_the_ritual_every_unit_must_leave_the_bastion_for_good():
    arena = Arena("A1 2 raider", scenario=10)
    assert {choice.id.split(":")[0] for choice in arena.choices()} == {"march"}
    arena.march("A1", "B1", "1 raider")
    assert "A1" not in arena.reach("B1")
    assert not arena.offered("done")
    arena.march("A1", "A2")
    arena.rest(3)
    assert (arena.asked, arena.offered("restock")) == ((0, "action"), {"restock"})


@pytest.mark.rule("C-65")
def test_reinforcements_may_go_to_the_bastion_but_no_retreat_and_no_spell():
    arena = Arena("B2 3 raider, B5 2 pikeman, B1 2 pikeman", scenario=10, rewards="control_spell")
    arena.engage("B2", "B1", dice=[0])
    assert arena.places("retreat") == {"A2", "B2", "C1"}
    arena.play("retreat:B2")
    arena.until("reinforce", seat=0)
    assert arena.places("place") == {"A1", "B2"}
    spell = Arena("B4 3 raider, B5 2 ironclad", scenario=10, rewards="control_spell")
    spell.engage("B4", "B5")
    assert spell.places("control_spell") == {"B4", "C4", "C5"}


@pytest.mark.rule("C-65", "C-83", "C-35")
def test_case_25_the_trophy_is_taken_before_zombify_and_stays_out_of_the_reserve():
    arena = Arena("B2 1 frost_giant, B3 2 pikeman 1 ironclad, C5 1 pikeman", scenario=10, rewards="| zombify")
    arena.attack("B2", "B3", dice=[0])
    assert (arena.asked, arena.offered()) == ((0, "trophy"), {"trophy:0", "trophy:1", "decline"})
    arena.play("trophy:1")
    assert (arena.asked, arena.offered()) == ((1, "zombify"), {"revive:C5:0", "decline"})
    assert reserve(arena.game, 1)[1] == 5 - 1 - 1


@pytest.mark.rule("C-65")
def test_a_defender_takes_a_trophy_too_and_the_fourth_wins_at_once():
    arena = Arena("B2 1 raider, B3 1 pikeman", scenario=10, trophies=([], [Trophy(2, 0)] * 3))
    arena.attack("B2", "B3")
    arena.play("trophy:0", seat=1)
    assert arena.won == (1, "trophies")


@pytest.mark.rule("C-65", "C-82")
def test_elves_and_automatons_are_no_trophies():
    arena = Arena("B2 6 raider, B3 1 templar, B1 1 ironclad 1 automaton", scenario=10)
    arena.march("B2", "B3", "3 raider")
    arena.engage("B2", "B1")
    arena.play("fight:B3", "retreat:C1")
    assert arena.logged("automatons_destroyed", "count") == [1]
    assert (arena.asked, arena.each("trophies")) == ((1, "action"), [[], [], []])


@pytest.mark.rule("C-38")
def test_case_35_at_the_limit_trophies_count_before_points():
    trophies = [Trophy(2, 0)] * 2, [Trophy(2, 0)] * 2, [Trophy(0, 0)]
    cities = "B3 1 pikeman, D1 1 pikeman, D3 1 pikeman"
    arena = Arena(cities, scenario=10, turn=10, phase=4, trophies=trophies, forged=(1, 0, 5))
    arena.end_turn()
    assert arena.won == (1, "turn_limit")


@pytest.mark.rule("C-67", "C-4")
@pytest.mark.parametrize(
    ("defenders", "own", "theirs"), [("5 pikeman", 3, 1), ("5 runner", 1, 3), ("5 shining_guard", 1, 1)]
)
def test_case_26_each_clan_rages_against_the_next_seat_whoever_attacks(defenders, own, theirs):
    arena = Arena(f"B2 5 raider, B3 {defenders}", scenario=11, turn=2, order=[0, 2, 1])
    arena.attack("B2", "B3", dice=[1, 1])
    first_blows = {event.args["side"]: event.args["wounds"] for event in arena.events("assault")[:2]}
    assert (first_blows.pop(0), *first_blows.values()) == (own, theirs)


@pytest.mark.rule("C-69")
def test_case_27_a_crowd_fights_slowly_then_is_cut_down_to_five():
    arena = Arena("B2 8 raider, C3 1 shining_guard", scenario=12)
    arena.attack("B2", "C3", dice=[1])
    assert arena.logged("initiative", "hourglasses") == [(2, 1)]
    assert (arena.logged("sickened", "troops"), arena.at("C3")) == ([(2, 0, 0, 0)], "5 raider")


@pytest.mark.rule("C-69")
@pytest.mark.parametrize(("defenders", "hourglasses"), [("6 pikeman", 2), ("5 pikeman", 0), ("9 templar", 1)])
def test_a_crowd_of_defenders_is_slow_too_unless_they_are_elves(defenders, hourglasses):
    arena = Arena(f"B2 5 raider, C3 {defenders}", scenario=12)
    arena.engage("B2", "C3")
    assert arena.logged("initiative", "hourglasses") == [(0, hourglasses)]


@pytest.mark.rule("C-69", "C-83", "C-85")
def test_the_epidemic_takes_the_active_players_choice_for_good_before_gold_and_the_next_ritual():
    arena = Arena(
        "C1 5 raider 1 huscarl, C3 3 raider 2 huscarl, C5 7 pikeman",
        scenario=12,
        rewards="alchemy ritual zombify",
    )
    arena.play("restock", "done")
    assert (arena.offered(), arena.each("gold")[0]) == ({"with:I=1", "with:II=1"}, 3)
    arena.take("1 huscarl")
    assert (arena.asked, arena.each("gold")[0]) == ((0, "ritual"), 5)
    assert (arena.at("C1"), arena.at("C5")) == ("5 raider", "7 pikeman")
    assert arena.logged("sickened", "at") == ["C1"]
