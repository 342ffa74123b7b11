"""Weapons, Stones, crystals and gold: scenarios 4, 5, 9 and 13, and the rewards that pay."""

import pytest

from tests.clash_of_rage.arena import Arena


@pytest.mark.rule("C-53", "C-28")
def test_case_19_two_weapons_add_up_to_at_most_ten_dice():
    arena = Arena("B2 2 frost_giant, C3 9 templar", scenario=4, gear="frost_giant siege_bow greataxe")
    arena.attack("B2", "C3")
    first = next(event.args for event in arena.events("assault") if event.args["side"] == 0)
    assert (len(first["dice"]), first["skulls"], arena.logged("initiative", "hourglasses")) == (
        10,
        1,
        [(5, 1)],
    )


@pytest.mark.rule("C-53", "C-54")
@pytest.mark.parametrize("setting", [{"scenario": 4}, {"rewards": "extra_arms"}])
def test_a_type_takes_a_second_weapon_but_no_third_and_no_second_armour(setting):
    arena = Arena(
        gear="raider maul troll_hide", market="sling javelins marching_boots", gold=(20, 0), **setting
    )
    arena.play("fit:market:sling:I")
    assert {fit.replaces for fit in arena.choices("fit:market:javelins:I")} == {"maul", "sling"}
    assert {fit.replaces for fit in arena.choices("fit:market:marching_boots:I")} == {"troll_hide"}


@pytest.mark.rule("C-53")
def test_an_elfs_third_weapon_replaces_the_cheaper_and_the_first_player_settles_a_tie():
    arena = Arena(
        "D1 1 shining_guard 1 high_elder 1 templar",
        scenario=4,
        gear="shining_guard sling, high_elder sling greataxe, templar maul javelins",
        deck="short_blade short_blade short_blade",
        order=[1, 0],
    )
    arena.end_turn()
    assert (arena.asked, arena.offered()) == ((1, "elf_weapon"), {"replace:javelins", "replace:maul"})
    arena.play("replace:maul")
    assert (arena.gear("shining_guard"), arena.gear("high_elder")) == (
        "short_blade sling",
        "greataxe short_blade",
    )
    assert arena.gear("templar") == "javelins short_blade"


@pytest.mark.rule("C-55")
@pytest.mark.parametrize(("held", "won"), [("A1 B4", (0, "points")), ("A1 A2 D1", None)])
def test_stones_score_instead_of_cities(held, won):
    armies = ", ".join(f"{at} 1 raider" for at in held.split())
    assert Arena(armies, scenario=5, forged=(2, 0), phase=4).won == won


@pytest.mark.rule("C-55", "C-56")
@pytest.mark.parametrize("setting", [{"scenario": 5}, {"rewards": "stone_mastery"}])
def test_a_stone_gives_one_more_unit_of_any_type_left(setting):
    arena = Arena("A1 1 raider, C1 5 huscarl", phase=3, **setting)
    assert arena.offered() == {"recruit:0", "recruit:2"}
    arena.play("recruit:2")
    assert (arena.at("A1"), arena.question) == ("1 raider 1 frost_giant", "action")


@pytest.mark.rule("C-56")
def test_stone_mastery_serves_each_stone_of_its_holder_alone():
    arena = Arena("A2 1 raider, D4 1 raider, E3 1 pikeman", players=3, rewards="stone_mastery", phase=3)
    arena.play("recruit:2", "recruit:2")
    assert (arena.at("A2"), arena.at("D4")) == ("2 raider 1 frost_giant", "1 raider 1 huscarl 1 frost_giant")
    assert (arena.at("E3"), arena.question) == ("1 pikeman 1 ironclad", "action")


@pytest.mark.rule("C-63")
def test_case_24_the_fifteenth_crystal_wins_in_mid_combat():
    arena = Arena("B2 3 raider, A2 5 shining_guard, C3 1 raider", scenario=9, crystals=(13, 14))
    assert not arena.offered("forge")
    arena.engage("B2", "A2", dice=[2])
    assert (arena.won, len(arena.events("assault"))) == ((0, "crystals"), 1)


@pytest.mark.rule("C-63", "C-13")
@pytest.mark.parametrize(
    ("before", "after", "won"),
    [((10, 11), [14, 14], None), ((11, 13), [15, 16], (1, "crystals")), ((12, 13), [16, 16], None)],
)
def test_forges_pay_a_crystal_too_and_income_wins_only_for_a_clear_leader(before, after, won):
    arena = Arena("A2 1 raider, C3 1 raider, D1 1 pikeman", scenario=9, crystals=before, phase=1)
    arena.until("action")
    assert (arena.each("crystals"), arena.won) == (after, won)


@pytest.mark.rule("C-71")
@pytest.mark.parametrize(("purse", "gold"), [(3, [8, 0]), (7, [10, 2])])
def test_case_28_taking_a_forge_steals_up_to_five_gold_and_it_pays_five_more(purse, gold):
    arena = Arena("B2 3 raider, C3 1 pikeman", scenario=13, gold=(0, purse))
    arena.attack("B2", "C3", dice=[0])
    assert arena.each("gold") == gold


@pytest.mark.rule("C-71")
@pytest.mark.parametrize(
    ("armies", "target", "gold"),
    [
        ("B2 1 raider", "C3", [14, 9]),
        ("B2 3 raider, C3 1 templar", "C3", [14, 9]),
        ("B2 1 raider, C3 1 pikeman", "C3", [9, 9]),
        ("B2 4 raider, A2 1 pikeman", "A2", [9, 9]),
    ],
)
def test_nothing_else_steals(armies, target, gold):
    arena = Arena(armies, scenario=13, gold=(9, 9))
    arena.attack("B2", target)
    assert arena.each("gold") == gold


@pytest.mark.rule("C-71")
@pytest.mark.parametrize(
    ("armies", "gold", "winner"), [("", (5, 6), 1), ("D2 1 pikeman", (5, 0), 1), ("", (5, 5), 0)]
)
def test_the_richest_wins_after_turn_three_then_most_forges_then_the_earliest(armies, gold, winner):
    arena = Arena(armies, scenario=13, gold=gold, turn=3, phase=4)
    arena.end_turn()
    assert arena.won == (winner, "gold")


@pytest.mark.rule("C-72")
def test_alchemy_pays_two_gold_a_forge_after_each_of_its_holders_actions():
    arena = Arena("C1 1 raider, E1 1 raider, B4 1 pikeman", players=3, rewards="alchemy", gold=(0, 0, 0))
    arena.rest(3)
    assert arena.each("gold") == [4, 0, 0]
    arena.end_turn()
    assert arena.each("gold") == [8, 0, 0]


@pytest.mark.rule("C-58", "C-64", "C-85")
def test_riches_and_the_hoard_are_there_from_the_start_and_riches_count_for_the_alchemists():
    arena = Arena(scenario=13, rewards="crystal_hoard | riches", turn=3, phase=4)
    assert (arena.each("gold"), arena.each("crystals")) == ([4, 12], [3, 0])
    arena.end_turn()
    assert arena.won == (1, "gold")
