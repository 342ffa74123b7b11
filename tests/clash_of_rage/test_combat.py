"""A combat: initiative, dice and icons, and casualties."""

import pytest

from tablee.games.clash_of_rage.rules.assaults import Die
from tests.clash_of_rage.arena import Arena


def dice_rolled(arena, side):
    return [len(dice) for dice in arena.logged("assault", "dice", side=side)]


@pytest.mark.rule("C-28")
def test_case_1_the_highest_power_present_gives_the_dice():
    arena = Arena("B2 5 raider 1 huscarl, C3 2 templar 1 shining_guard")
    arena.engage("B2", "C3", dice=[0, 2])
    arena.take("1 huscarl")
    arena.fight_on()
    assert dice_rolled(arena, 0)[:2] == [4, 3]


@pytest.mark.rule("C-28")
def test_four_faces_in_six_wound():
    arena, rolled = Arena("B2 9 raider, C3 15 templar", gear="raider worldsplitter"), []
    arena.march("B2", "C3")
    for seed in range(40):
        match = arena.match.redeal(0, seed)
        match.play(0, "done")
        rolled += [die for event in match.log(0) if event.key == "assault" for die in event.args["dice"]]
    assert rolled.count(Die.WOUND) / len(rolled) == pytest.approx(4 / 6, abs=0.06)


@pytest.mark.rule("C-25", "C-29", "C-31")
def test_case_2_icons_count_once_a_type_and_losses_go_on_while_a_unit_can_die():
    arena = Arena("B2 3 frost_giant, C3 2 pikeman 2 ironclad")
    arena.engage("B2", "C3", dice=[0, 3])
    arena.play("roll")
    assert arena.logged("assault", "wounds", side=0) == [3 + 1 - 1]
    assert (arena.asked, arena.offered("with")) == ((1, "losses"), {"with:I=1,II=1", "with:I=2"})


@pytest.mark.rule("C-25", "C-29")
def test_a_shield_works_in_every_assault_until_its_type_is_dead():
    arena = Arena("B2 9 raider, C3 4 pikeman 1 ironclad")
    arena.engage("B2", "C3", dice=[0, 0, 3, 0, 3])
    arena.play("roll", "roll")
    arena.take("1 ironclad")
    arena.fight_on()
    assert arena.logged("assault", "wounds", side=0)[:3] == [0, 2, 3]


@pytest.mark.rule("C-31")
def test_left_over_wounds_vanish():
    arena = Arena("B2 1 frost_giant, C3 9 templar")
    arena.engage("B2", "C3", dice=[2, 0, 2, 0, 2])
    arena.play("roll", "roll")
    assert arena.logged("assault", "wounds", side=-1) == [2, 2, 2]
    assert arena.at("C3") == "1 frost_giant, 9 templar"


@pytest.mark.rule("C-29")
def test_each_reroll_icon_rerolls_one_blank_once():
    arena = Arena("B2 1 pack_hunter, C3 3 templar", clans="bohorg tomb")
    arena.attack("B2", "C3", dice=[0, "...x.", 0, "xx..x"])
    assert arena.logged("assault", "dice", side=0)[:2] == [
        (Die.WOUND_ON_REROLL, Die.BLANK_AGAIN, Die.BLANK),
        (Die.WOUND, Die.WOUND, Die.BLANK_AGAIN),
    ]
    assert arena.logged("assault", "wounds", side=0)[:2] == [1, 2]


@pytest.mark.rule("C-26", "C-70")
@pytest.mark.parametrize(("answer", "hourglasses", "first"), [("decline", (2, 2), -1), ("vials", (2, 4), 0)])
def test_case_3_the_defender_wins_a_tie_of_hourglasses(answer, hourglasses, first):
    arena = Arena(
        "B2 4 pikeman 2 ironclad, C3 1 shining_guard 1 templar", clans="steamfield tomb", rewards="vials"
    )
    arena.engage("B2", "C3")
    arena.play(answer)
    assert arena.logged("initiative", "hourglasses") == [hourglasses]
    assert arena.logged("assault", "side")[0] == first


@pytest.mark.rule("C-26")
def test_hourglasses_stop_at_nought_assaults_alternate_and_the_dead_do_not_strike_back():
    arena = Arena("B2 3 raider, C3 2 pikeman", gear="raider javelins")
    arena.attack("B2", "C3", dice=[0, 1, 0, 1])
    assert arena.logged("initiative", "hourglasses") == [(0, 0)]
    assert arena.logged("assault", "side") == [1, 0, 1, 0]


@pytest.mark.rule("C-32", "C-33")
def test_case_4_elves_lose_their_weakest_and_each_yields_a_crystal():
    arena = Arena("B2 1 huscarl, C3 2 shining_guard 1 high_elder 1 templar")
    arena.attack("B2", "C3", dice=[4, 2])
    assert (arena.at("C3"), arena.each("crystals")) == ("1 templar", [3, 0])


@pytest.mark.rule("C-32")
@pytest.mark.parametrize(
    ("elves", "left"),
    [
        ("1 shining_guard 2 high_elder", "1 shining_guard 1 high_elder"),
        ("1 shining_guard 1 high_elder", "1 high_elder"),
        ("1 high_elder 3 templar", "3 templar"),
    ],
)
def test_equal_elves_fall_from_the_most_numerous_then_guard_first(elves, left):
    arena = Arena(f"B2 1 raider, C3 {elves}")
    arena.attack("B2", "C3", dice=[1])
    assert arena.at("C3") == left


@pytest.mark.rule("C-32")
def test_elves_reroll_their_blanks():
    arena = Arena("B2 2 raider, C3 2 templar", gear="templar sling")
    arena.attack("B2", "C3", dice=[0, "..xx"])
    assert arena.at("C3") == "2 templar"


@pytest.mark.rule("C-30", "C-36")
def test_case_5_rage_builds_with_each_assault_and_faster_from_the_sixth():
    arena = Arena("B2 9 raider, C3 15 shining_guard 15 templar", gear="raider war_horn")
    arena.attack("B2", "C3", dice=[2, 0] * 7)
    assert arena.logged("assault", "wounds", side=0)[:7] == [3, 4, 5, 6, 7, 9, 11]


@pytest.mark.rule("C-30")
def test_rage_outlives_the_type_that_earned_it_but_not_the_combat():
    arena = Arena("B2 1 raider 2 huscarl, C3 2 templar, C4 1 templar", gear="raider war_horn")
    arena.attack("B2", "C3", dice=[0, 0, 1, 0, 0])
    assert arena.logged("assault", "wounds", side=0)[:3] == [1, 1, 5]
    arena.until("action", seat=0)
    arena.attack("C3", "C4", dice=[0, 2])
    assert arena.logged("assault", "wounds", side=0, at="C4") == [2]


@pytest.mark.rule("C-36")
def test_even_a_combat_of_blanks_ends():
    arena = Arena("B2 1 raider, C3 1 shining_guard")
    arena.attack("B2", "C3", dice=[0] * 11)
    assert arena.logged("assault", "wounds") == [0] * 10 + [1]
