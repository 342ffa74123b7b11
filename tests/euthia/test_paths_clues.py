"""Chemins Effroyables: clues, the afflictions that they bring, and the hex to which they lead."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.scenarios.paths.clues import telling_clue
from tests.euthia.sets import Adventure

LAKES = ("0,0", "1,0", "2,0", "3,0")


def by_the_lakes(clues, land="", **fields):
    stage = Adventure(level=4, land="; ".join((*(f"{place} lake" for place in LAKES), land)), **fields)
    stage.top("clue", clues)
    return stage


def search(stage, *rolls):
    """One lake after another."""
    for place, roll in zip(LAKES[len(stage.plot.clues) :], rolls, strict=False):
        stage.go(place)
        stage.play("search", rolls=[roll])


def sites(name, rule, listed):
    return pytest.param(name, listed.split(), marks=pytest.mark.rule(rule, "S-174"))


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        sites("gate", "S-161", "merchants treasure2 lake"),
        sites("highlands", "S-162", "portal dragonslayers chapel"),
        sites("marshes", "S-163", "treasure1 air alchemists"),
        sites("monastery", "S-164", "mountain earth water"),
    ],
)
def test_clues_are_sought_on_the_sites_of_the_card_without_an_action(name, listed):
    stage, found = Adventure(name, 4, hex="0,0", actions=""), []
    for site in (*listed, "cave", "fire", "treasure3"):
        stage.lay(f"0,0 {site}")
        found += [site] * ("search" in stage.offered())
    assert found == listed


@pytest.mark.rule("S-174")
@pytest.mark.parametrize(("rolls", "leads"), [([7], 0), ([8], 1), ([7, 5], 0), ([7, 6], 1), ([8, 5, 4], 2)])
def test_a_search_must_reach_its_target_with_two_more_for_each_clue_on_the_map(rolls, leads):
    stage = by_the_lakes("clue2 clue4 clue9")
    search(stage, *rolls)
    assert stage.plot.leads == leads


@pytest.mark.rule("S-174")
@pytest.mark.parametrize(("dice", "leads"), [((6, 2), 1), ((6, 1), 0)])
def test_a_search_is_no_hero_roll(dice, leads):
    stage = by_the_lakes("clue6", "0,-1 air; 1,-1 earth", worn="steel_helmet", sockets="diamond:steel_helmet")
    stage.give(hex="0,0", gaar=2, hand="fury")
    stage.play("search", dice=dice)
    assert (stage.plot.leads, stage.question) == (leads, "turn")


@pytest.mark.rule("S-174", "S-175")
@pytest.mark.parametrize("roll", [2, 12])
def test_pass_or_fail_a_clue_takes_both_effects_and_closes_its_hex_to_searches(roll):
    stage = by_the_lakes("clue21")
    search(stage, roll)
    assert (stage.has("health gold"), stage.plot.clues) == ((7 - 3, 4), {"0,0": "clue21"})
    assert "search" not in stage.offered()


@pytest.mark.rule("S-175", "S-29")
def test_a_third_success_stands_though_its_clue_kills():
    stage = by_the_lakes("clue6 clue13 clue21")
    search(stage, 12, 12, 12)
    assert (stage.has("hex deaths gold"), stage.plot.accomplished[-1]) == ((START, 1, 0), "gate4:0")
    assert list(stage.plot.clues) == ["0,0", "1,0", "2,0"]


@pytest.mark.rule("S-160", "S-176")
def test_x38_the_ghost_pays_and_a_4_puts_the_boss_on_the_clue_nearest_14():
    stage = by_the_lakes("clue6 clue13 clue21", health=99)
    stage.put(ghost="4,0")
    search(stage, 12, 12, 12)
    stage.go("3,0")
    assert ("search" in stage.offered(), stage.done) == (False, [])
    stage.top("journey", "journey_a journey_c journey_c journey_a")
    stage.go("4,0")
    stage.play("take:journey_a", dice=[4])
    assert (stage.figures["final_boss"], stage.plot.clues, stage.plot.level) == ("1,0", {}, 5)


@pytest.mark.rule("S-176")
@pytest.mark.parametrize(("aim", "number"), [("lowest", 4), ("highest", 24), (6, 4), (10, 9), (18, 16)])
def test_the_boss_clues_card_picks_one_number_and_the_lower_of_two(aim, number):
    assert telling_clue([24, 11, 4, 16, 9], aim) == number


@pytest.mark.rule("S-177")
def test_x39_two_cursed_abilities_are_useless_and_take_2_from_every_hero_roll():
    stage = by_the_lakes("clue2 clue9", "2,0 water", tiles="stride")
    search(stage, 2)
    assert stage.names("afflict") == {"brawler", "stride"}
    stage.play("afflict:stride")
    search(stage, 2)
    assert (stage.hero.board.cursed, "use:stride" in stage.offered()) == (("stride", "brawler"), False)
    stage.go("2,0")
    stage.play("confront", rolls=[10])
    assert (stage.outfit.roll, stage.logged("roll_read", "band")) == (-2, [1])


@pytest.mark.rule("S-177", "S-178")
def test_a_token_with_nothing_left_to_afflict_is_discarded():
    stage = by_the_lakes("clue2 clue9 clue4", worn="copper_ring", sack="leather_helmet")
    search(stage, 2, 2, 2)
    assert (stage.outfit.roll, stage.outfit.sacks, stage.hero.board.damaged) == (-1, 4, ())


@pytest.mark.rule("S-177")
def test_a_curse_leaves_the_board_with_its_ability_and_comes_back_with_it():
    stage = by_the_lakes("clue2", "1,0 merchants")
    search(stage, 2)
    stage.go("1,0")
    stage.play("trade", "forget:brawler")
    assert stage.outfit.roll == 0
    stage.play("learn:brawler")
    assert (stage.outfit.roll, stage.outfit.uses) == (-1, ())


@pytest.mark.rule("S-178")
@pytest.mark.parametrize(("health", "left"), [(5, 5), (9, 7)])
def test_x40_damaged_iridescent_boots_with_a_sapphire(health, left):
    stage = by_the_lakes("clue4", worn="iridescent_boots", sockets="sapphire:iridescent_boots", health=health)
    assert (stage.outfit.max_health, stage.outfit.sacks) == (9, 5)
    search(stage, 2)
    assert (stage.outfit.max_health, stage.outfit.sacks, stage.hero.health) == (9 - 2, 5 - 2, left)
    assert [use.key for use in stage.outfit.uses] == ["brawler"]


@pytest.mark.rule("S-178")
def test_damaged_armour_is_dormant_in_a_sack_and_loses_its_token_when_sold():
    stage = by_the_lakes("clue4", "1,0 merchants", worn="leather_helmet", gold=9)
    search(stage, 2)
    stage.play("stow:leather_helmet")
    assert stage.outfit.sacks == 4
    stage.play("wear:leather_helmet")
    assert (stage.outfit.sacks, stage.outfit.max_health) == (3, 7)
    stage.go("1,0")
    stage.display("merchants", "leather_helmet")
    stage.play("trade", "sell:leather_helmet", "buy:leather_helmet")
    assert (stage.outfit.sacks, stage.outfit.max_health) == (4, 8)


@pytest.mark.rule("S-178")
def test_sacks_overflow_as_soon_as_armour_is_damaged():
    stage = by_the_lakes("clue4", worn="leather_helmet", sack="iron iron reeds reeds")
    search(stage, 2)
    assert stage.question == "overflow"
