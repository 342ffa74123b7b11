"""Chasseur de têtes: the Hydra's moves and meals, the Ferocity track and the Vial of Light."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tests.euthia.stage import PACK, Stage

TRACK = PACK.hydra.ferocity
FOOD = {space.label: place for place, space in enumerate(TRACK)}


def hunt(land="", moves="crawl", heroes="dral keleia", food="4", damage=None, card=0, **fields):
    """The Hydra is on 3,0. Her first card moves 2, and wounds by 1 around her and in a counterattack."""
    stage = Stage(3, heroes, land, **fields)
    stage.plot.first_swamp, stage.plot.food, stage.plot.card = "3,0", FOOD[food], card
    stage.plot.damage = damage or stage.plot.damage
    stage.top("hydra_move", moves)
    stage.put(hydra="3,0")
    return stage


def moved(*position, **fields):
    stage = hunt(*position, **fields)
    stage.end_round()
    return stage


def attack(stage, damage):
    stage.give(hex="2,0")
    stage.strike(damage, "attack_hydra")
    return stage


@pytest.mark.rule("S-63", "S-64", "S-66")
def test_the_first_mountain_is_swamped_and_the_hydra_lands_there_next_round_killing_whoever_is_on_it():
    stage = Stage(3)
    assert (stage.plot.food, stage.plot.card) == (FOOD["4"], 0)
    stage.reveal("twin_peaks", "3,0")
    stage.reveal("peak", "0,3")
    assert stage.field("site", "3,0 2,1 0,3") == ["mountain", "swamp", "mountain"]
    assert (stage.field("monster", "2,1"), list(stage.game.cemeteries), stage.figures) == ([0], ["2,1"], {})
    stage.give(hex="2,1")
    stage.give(1, hex="2,0")
    stage.end_round()
    assert stage.figures == {"hydra": "2,1"}
    assert (stage.each("hex"), stage.each("deaths")) == ([START, "2,0"], [1, 0])


@pytest.mark.rule("S-65")
def test_her_hex_is_closed_and_each_entry_beside_it_wounds():
    stage = hunt(card=2, hex="1,0")
    stage.go("2,0", "2,1")
    assert stage.hero.health == 7 - 2 - 2
    assert "3,0" not in stage.steps()


@pytest.mark.rule("S-30", "S-65")
def test_a_hero_whom_she_kills_plays_on_from_the_chapel_with_a_potion():
    stage = hunt(hex="1,0", health=1)
    stage.go("2,0")
    assert stage.asked == (0, "turn")
    assert stage.has("hex health reputation sack") == (START, 7, -1, ["healing_potion"])


def swamp(land="", **fields):
    stage = Stage(3, land=land, hex="2,0", **fields)
    stage.top("cemetery", "grave")
    stage.reveal("peak", "3,0")
    return stage


@pytest.mark.rule("S-66")
def test_a_swamp_wounds_at_each_entry_after_fire_and_before_its_cemetery():
    stage = swamp("4,0 fire", tiles="vigour")
    stage.go("3,0", "2,0", "3,0")
    assert stage.logged("wounded", "cause") == ["fire", "swamp", "cemetery", "fire", "swamp"]
    assert stage.hero.health == 9 - 2 - 1 - 2 - 2 - 1


@pytest.mark.rule("S-29", "S-66")
def test_a_swamp_kills_as_outside_combat():
    stage = swamp(health=1)
    stage.go("3,0")
    assert (stage.asked, stage.hero.sack, list(stage.game.cemeteries)) == ((1, "turn"), [], ["3,0"])


@pytest.mark.rule("S-67")
def test_under_water_a_swamp_heals_1():
    stage = Stage(3, land="3,0 swamp; 4,0 water", hex="2,0", health=1)
    stage.go("3,0")
    assert stage.hero.health == 2


@pytest.mark.rule("S-68", "S-69")
@pytest.mark.parametrize(
    ("land", "moves", "food", "meal"),
    [
        ("4,0 +1; 3,2 +1; 3,-3 +1; 4,1 +1", "crawl", "4", "3,2"),
        ("4,0 +1; 3,2 +1; 3,-3 +1", "lunge", "4", "3,-3"),
        ("4,0 +1; 5,0 +2", "crawl", "3", "4,0"),
        ("4,0 +2; 3,2 +1; 5,0 +3", "crawl", "2", "4,0"),
        ("4,0 +3; 5,0 +2", "crawl", "red", "4,0"),
    ],
)
def test_as_the_round_ends_she_eats_the_farthest_prey_of_her_level_in_line_and_in_reach(
    land, moves, food, meal
):
    stage = moved(land, moves, food=food)
    assert (stage.figures["hydra"], stage.logged("swamped", "hex")) == (meal, [meal])


@pytest.mark.rule("S-69")
def test_x10_with_no_level_3_she_takes_the_level_2_in_the_lowest_direction():
    stage = moved("6,0 +2; 0,3 +2; 3,4 +1", "lunge", food="0", card=2)
    [why] = stage.events("hydra_hunted")
    assert (why.args["reach"], why.args["distance"], why.args["direction"]) == (4, 3, 2)
    assert stage.field("site", "6,0") == ["swamp"]


@pytest.mark.rule("S-69")
def test_a_printed_minion_is_prey():
    stage = hunt()
    stage.reveal("haunt", "4,-2")
    stage.end_round()
    assert stage.field("site", "3,-1") == ["swamp"]


@pytest.mark.rule("S-70")
def test_with_no_prey_she_goes_as_far_as_she_can_and_looks_again():
    stage = moved("3,-2 +2; 5,-4 +1")
    assert stage.logged("hydra_roamed", "path") == [("3,0", "4,-1", "5,-2")]
    assert stage.logged("swamped", "hex") == ["5,-4"]


@pytest.mark.rule("S-70")
def test_after_two_moves_without_prey_she_stops_with_no_swamp_and_no_food():
    stage = moved("", "feast")
    assert len(stage.events("hydra_roamed")) == 2
    assert (stage.events("swamped"), stage.plot.food) == ([], FOOD["4"])


@pytest.mark.rule("S-71")
def test_she_kills_on_her_path_and_wounds_from_each_hex_beside_a_hero_but_reveals_nothing():
    stage = hunt("3,0; 4,0; 5,0; 4,1; 6,0 +1", "lunge", stack="meadow", hex="4,0")
    stage.give(1, hex="4,1")
    stage.end_round()
    assert (stage.each("deaths"), stage.logged("wounded", "n", seat=1)) == ([1, 0], [2, 2])
    assert len(stage.game.stack) == 1
    stage.stack("")
    stage.give(hex="4,1")
    stage.go("5,1")
    assert stage.logged("wounded", "n", seat=0) == [1]


@pytest.mark.rule("S-66", "S-72", "S-75")
def test_a_meal_raises_food_by_its_level_and_the_cards_and_banks_the_tokens_there():
    stage = moved("4,0 lake+2 1:interaction", "feast", food="0")
    assert (stage.plot.food, stage.each("banked"), list(stage.game.cemeteries)) == (
        FOOD["4"],
        [0, 1],
        ["4,0"],
    )
    assert (len(stage.events("hydra_hunted")), stage.events("acid_queued")) == (1, [])


@pytest.mark.rule("S-72")
def test_x11_food_that_reaches_acid_queues_a_token_and_goes_back_to_4():
    stage = hunt("4,0 +1", "feast")
    stage.top("acid", "splash")
    stage.begin_round(4)
    assert (stage.plot.food, stage.logged("acid_queued", "round")) == (FOOD["4"], [4])
    assert stage.each("health") == [5, 4]


@pytest.mark.rule("S-73", "S-75", "S-227")
def test_what_each_strike_deals_from_4_and_from_red():
    assert [ferocity.strike(TRACK, FOOD["4"], n).damage for n in range(7)] == [0, 0, 1, 1, 2, 3, 4]
    assert ferocity.strike(TRACK, FOOD["red"], 3) == (FOOD["red"], 3, 0)


@pytest.mark.rule("S-74")
def test_x12_a_strike_of_6_from_4_deals_4():
    stage = hunt("5,0 +3", hex="1,0")
    assert not stage.offered("attack_hydra")
    attack(stage, 6)
    assert (stage.plot.damage, stage.logged("hydra_weakened", "food")) == ([4, 0], [FOOD["red"]])
    assert stage.hero.exhausted == ["vial"]


@pytest.mark.rule("S-68", "S-229")
@pytest.mark.parametrize(("food", "damage", "moves"), [("5", 2, 0), ("4", 2, 1), ("4", 6, 1), ("0", 6, 0)])
def test_she_moves_once_after_an_attack_that_crosses_a_limit(food, damage, moves):
    stage = attack(hunt("5,0 +1; 5,2 +1", food=food), damage)
    assert len(stage.events("hydra_hunted")) == moves


@pytest.mark.rule("S-76")
@pytest.mark.parametrize(("answer", "health", "hand"), [("card:fury", 6, ""), ("suffer", 4, "fury")])
def test_her_counterattack_wounds_then_takes_a_card_or_wounds_again(answer, health, hand):
    stage = attack(hunt(food="red", hand="fury"), 2)
    stage.play(answer)
    assert (stage.hero.health, stage.hand()) == (health, hand)


@pytest.mark.rule("S-76")
def test_she_counters_and_moves_with_her_old_card_even_if_the_attacker_died_and_only_then_grows():
    stage = attack(hunt("4,0 +1; 6,0 +1", damage=[0, 17], card=1, health=2), 6)
    assert (stage.logged("wounded", "n"), stage.hero.deaths) == ([2], 1)
    assert (stage.figures["hydra"], stage.plot.card) == ("4,0", 2)


@pytest.mark.rule("S-76")
def test_x13_at_19_damage_the_third_card_comes_up_and_stays():
    stage = attack(hunt(food="red", damage=[0, 8]), 11)
    assert stage.logged("hydra_grew", "level") == [3]


@pytest.mark.rule("S-77")
def test_a_common_gem_readies_the_vial():
    stage = attack(hunt(food="red", pouch="diamond demonite ruby"), 2)
    assert not stage.offered("attack_hydra")
    stage.play("recharge")
    attack(stage, 2)
    assert (stage.plot.damage, stage.hero.pouch) == ([4, 0], ["diamond", "demonite"])
    assert not stage.offered("recharge")


@pytest.mark.rule("S-77")
@pytest.mark.parametrize(
    ("tiles", "first", "blows"), [("", "hold", ([], [3 + 1])), ("first_weapon1", "throw", ([2 + 1], [2]))]
)
def test_the_upgraded_vial_adds_1_to_the_roll_and_to_the_damage_of_the_first_blow(tiles, first, blows):
    stage = hunt(hex="2,0", tiles=tiles, pouch="water_essence", gaar=1)
    stage.play("upgrade", "attack_hydra", first, rolls=[8, 8])
    assert (stage.logged("first_struck", "n"), stage.logged("attacked", "n")) == blows
    assert stage.has("pouch gaar") == ([], 0)


@pytest.mark.rule("S-78", "S-228")
def test_weakening_rewards_are_claimed_together_and_once_at_a_liberated_post():
    stage = hunt("-1,0 merchants+1; 0,-1 alchemists", damage=[22, 3], hex="-1,0", actions="", health=1)
    assert not stage.offered("claim")
    stage.go("0,-1")
    stage.play("claim")
    assert (stage.has("reputation gold health"), stage.plot.damage) == ((11, 20, 6), [22, 3])
    assert not stage.offered("claim")


@pytest.mark.rule("S-78")
def test_a_weakening_reward_that_heals_can_be_kept_for_later():
    stage = hunt("-1,0 merchants", damage=[22, 0], hex="-1,0")
    assert stage.offered("claim") == {"claim", "claim:4", "claim:9", "claim:15", "claim:22"}
    stage.play("claim:15", "claim:4", "claim:9")
    assert (stage.has("reputation gold"), stage.offered("claim")) == ((6, 12), {"claim"})
    stage.give(health=1)
    stage.play("claim")
    assert stage.has("reputation gold health") == (11, 20, 6)


@pytest.mark.rule("S-27", "S-61", "S-79", "S-224")
def test_the_killing_blow_is_capped_and_unanswered_and_the_round_is_played_out():
    stage = hunt("-1,0 merchants; 5,0 +1", damage=[0, 48], card=4)
    stage.give(1, hex="-1,0")
    attack(stage, 13)
    assert (stage.plot.damage, stage.has("reputation health"), stage.figures) == ([2, 48], (2, 7), {})
    stage.play("end", "claim", "end")
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == (
        "success",
        (2 + 10, 18 + 30 // 5 + 10),
    )
    assert not stage.events("hydra_hunted")


@pytest.mark.rule("S-79")
def test_in_solo_the_killing_blow_pays_nothing():
    stage = attack(hunt(heroes="dral", damage=[24], card=4), 6)
    assert (stage.plot.slain, stage.hero.reputation) == (True, 0)


@pytest.mark.rule("S-79", "S-228")
def test_x14_an_unclaimed_reward_scores_only_its_reputation():
    stage = hunt(damage=[0, 27])
    stage.plot.claimed[1] = [4, 9, 15]
    assert {line: n for line, n in tallies(stage.game, 1).items() if n} == {"weakening": 5}
