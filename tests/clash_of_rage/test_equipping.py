"""The Equip action: the market, refits and the Forges."""

import pytest

from tablee.kit import piles
from tests.clash_of_rage.arena import Arena

MARKET = "short_blade maul chain_coat greataxe siege_bow war_horn"


@pytest.mark.rule("C-17")
def test_the_first_move_settles_which_action_it_is_and_the_second_action_is_free_again():
    arena = Arena("B2 2 raider, C5 1 pikeman", market=MARKET, deck="javelins")
    arena.play("fit:market:short_blade:I")
    assert not arena.offered("march")
    arena.rest()
    arena.march("C5", "C4")
    assert not arena.offered("fit") | arena.offered("restock")
    arena.rest()
    assert arena.asked == (0, "action")
    assert arena.offered("restock")
    assert arena.reach("B2")


@pytest.mark.rule("C-18")
def test_cards_are_bought_one_at_a_time_while_gold_lasts_and_the_market_refills():
    arena = Arena(market=MARKET, deck="sling troll_hide", gold=(7, 0))
    assert {fit.card for fit in arena.choices("fit:market")} == {"short_blade", "maul", "chain_coat"}
    arena.play("fit:market:short_blade:I", "fit:market:sling:III")
    assert (arena.gear("raider"), arena.gear("frost_giant"), arena.each("gold")[0]) == (
        "short_blade",
        "sling",
        0,
    )
    assert len(arena.game.market) == 6
    assert not arena.offered("fit:market") | arena.offered("restock")


@pytest.mark.rule("C-18")
def test_one_gold_replaces_the_whole_market_once_an_action():
    arena = Arena(market=MARKET, deck="sling sling sling javelins javelins javelins")
    arena.play("restock")
    assert piles.kinds(arena.game.market) == ["javelins", "sling"]
    assert (len(arena.game.discards), arena.each("gold")[0]) == (6, 3)
    assert not arena.offered("restock")


@pytest.mark.rule("C-6", "C-18")
def test_a_type_has_one_weapon_and_one_armour_and_the_displaced_card_is_lost_without_refund():
    arena = Arena(market=MARKET, gear="raider maul", gold=(10, 0))
    assert arena.offered("fit:market:short_blade:I") == {"fit:market:short_blade:I:maul"}
    arena.play("fit:market:chain_coat:I", "fit:market:short_blade:I:maul", "done")
    assert (arena.gear("raider"), arena.each("gold")[0]) == ("chain_coat short_blade", 0)
    assert piles.faces(arena.game.discards) == ("maul",)


@pytest.mark.rule("C-18")
def test_cards_move_between_types_for_free_and_a_displaced_one_can_still_be_fitted():
    arena = Arena(market=MARKET, gear="raider maul, huscarl sling", gold=(3, 0))
    arena.play("fit:I:maul:II:sling")
    assert (arena.gear("raider"), arena.gear("huscarl")) == ("sling", "maul")
    arena.play("fit:market:short_blade:I:sling", "fit:loose:sling:III", "done")
    assert (arena.gear("frost_giant"), arena.game.discards) == ("sling", [])


@pytest.mark.rule("C-18")
def test_no_refit_is_offered_that_would_change_nothing():
    arena = Arena(gear="raider maul sling, huscarl maul chain_coat", scenario=4)
    assert arena.offered("fit:I:maul") == {"fit:I:maul:II", "fit:I:maul:III"}
    assert arena.offered("fit:II:maul") == {"fit:II:maul:I:sling", "fit:II:maul:III"}


@pytest.mark.rule("C-18")
def test_an_action_has_twelve_refits():
    arena = Arena(gear="raider maul", gold=(0, 0))
    arena.play(*["fit:I:maul:II", "fit:II:maul:I"] * 6)
    assert arena.offered() == {"done"}


@pytest.mark.rule("C-6")
def test_a_card_improves_every_unit_of_its_type():
    arena = Arena("B2 3 raider, C3 1 steam_cannon", gear="raider maul troll_hide")
    arena.attack("B2", "C3", dice=[5])
    assert arena.logged("casualties", "losses", side=0) == [(2, 0, 0, 0)]
    assert len(arena.logged("assault", "dice", side=0)[0]) == 3 + 2


@pytest.mark.rule("C-19")
def test_case_8_two_forges_draw_two_legendaries_for_three_crystals_once_an_action():
    arena = Arena("C3 1 raider, D2 1 raider", crystals=(7, 0), legendaries="oathbow thornmail")
    arena.play("forge")
    assert {fit.card for fit in arena.choices()} == {"oathbow", "thornmail"}
    arena.play("fit:drawn:thornmail:II")
    assert (arena.gear("huscarl"), arena.each("crystals")[0], arena.each("forged")[0]) == ("thornmail", 4, 1)
    assert arena.game.legendaries[0].face == "oathbow"
    assert not arena.offered("forge")


@pytest.mark.rule("C-19")
@pytest.mark.parametrize(("armies", "crystals"), [("C3 1 raider", 5), ("B2 1 raider, C3 1 pikeman", 20)])
def test_case_8_forging_needs_a_forge_and_six_crystals(armies, crystals):
    assert not Arena(armies, crystals=(crystals, 0)).offered("forge")


@pytest.mark.rule("C-19")
@pytest.mark.parametrize(("forges", "left"), [(["C1"], 0), (["C1", "B4", "E1"], 3)])
def test_each_forge_draws_one_legendary(forges, left):
    arena = Arena(", ".join(f"{at} 1 raider" for at in forges), players=3, crystals=(6,))
    arena.play("forge")
    assert (len(arena.game.drawn), arena.each("crystals")[0]) == (len(forges), left)


@pytest.mark.rule("C-19", "C-37")
def test_a_displaced_legendary_is_set_aside_and_still_scores():
    arena = Arena("C3 1 raider", crystals=(6, 0), forged=(3, 0), legendaries="oathbow", market=MARKET)
    arena.play("forge", "fit:drawn:oathbow:I", "fit:market:short_blade:I:oathbow", "done")
    assert (piles.faces(arena.game.sides[0].aside), arena.game.discards) == (("oathbow",), [])
    arena.rest()
    assert arena.won == (0, "points")


@pytest.mark.rule("C-19", "C-9")
def test_nothing_can_be_forged_once_the_legendaries_have_run_out():
    arena = Arena("D2 1 pikeman", crystals=(0, 6))
    arena.game.legendaries.clear()
    arena.rest()
    assert not arena.offered("forge")
