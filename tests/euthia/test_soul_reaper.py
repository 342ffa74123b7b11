"""L'Ascension du Faucheur d'Âmes: minions, Towers, the Barrier and Adraghor."""

import pytest

from tablee.games.euthia.hexes import START, START_PORTAL
from tablee.games.euthia.scenarios.soul_reaper.strongholds import remaining_health, spawn
from tablee.games.euthia.state import Familiar
from tests.euthia.stage import PACK, Stage

BLUE = "3,0 2,1 3,1"
"""Top, left and right."""
VOID = ["void"] * 3


def evoke(stage, tile, anchor, card="skulls"):
    """`skulls` puts one on the top and left hexes, and a cemetery on the right."""
    stage.top("evocation1", card)
    stage.reveal(tile, anchor)
    return stage


def siege(heroes="dral keleia", land="", **fields):
    """The hero is beside both Skulls of the blue Tower, whose health is 8. Adraghor is on it."""
    return evoke(Stage(4, heroes, land, hex="2,0", **fields), "blue_tower", "3,0")


def at_the_gate(stage):
    """The hero has defeated the Skull on 3,0, without a reward or a wound, and may strike."""
    health, stage.hero.health, stage.hero.reputation = stage.hero.health, 5, 20
    stage.beat("step:3,0", *["monster"] * (stage.figures.get("adraghor") != "3,0c"))
    stage.give(health=health, reputation=0)
    return stage


def fell(stage, *colours):
    stage.plot.fallen += colours
    return stage


@pytest.mark.rule("S-80")
def test_heroes_begin_with_reputation_but_no_tile_unveiled():
    stage = Stage(4)
    assert stage.logged("gained", "gains", seat=0) == ["gaar 2, gold 5, rep 2, potion 1"]
    assert (stage.hero.unveiled, stage.plot.essences) == (0, 10)


@pytest.mark.rule("S-82")
def test_x15_level_1_evocations_for_two_players_come_first_and_only_level_2_comes_back():
    stage = Stage(4, land="3,0c tower")
    first, cards = stage.game.decks["evocation1"], PACK.evocations
    assert {cards[card.face].players for card in first.draw} == {1, 2}
    count = len(first.draw)
    for _ in range(count):
        spawn(stage.game, "3,0c")
    assert "evocation2" not in stage.game.decks
    for _ in range(20):
        spawn(stage.game, "3,0c")
    assert (first.draw, len(first.discards)) == ([], count)


@pytest.mark.rule("S-83")
def test_a_towers_centre_is_closed_even_without_adraghor():
    stage = evoke(siege(), "yellow_tower", "-3,0")
    stage.give(hex="3,1")
    assert "3,0c" not in stage.steps()


@pytest.mark.rule("S-84")
def test_x16_adraghor_comes_to_a_revealed_tower_with_the_minions_of_an_evocation():
    stage = evoke(Stage(4), "blue_tower", "3,0", "pictured")
    assert (stage.field("monster", BLUE), list(stage.game.cemeteries)) == ([2, 0, 1], ["2,1"])
    assert stage.figures == {"adraghor": "3,0c"}


@pytest.mark.rule("S-20", "S-84")
def test_x17_the_dragonslayer_towers_win_a_tie_without_the_compass():
    stage = Stage(4, land="4,0 merchants; 5,0 alchemists; 2,-1c dragonslayers; 2,0 fire")
    evoke(stage, "yellow_tower", "3,0", "pictured")
    assert (stage.where("corrupted"), stage.events("compass")) == ({"4,0", "2,-1c"}, [])


@pytest.mark.rule("S-85")
def test_a_tower_cleared_of_minions_spawns_again_in_full_after_the_chance_to_strike():
    stage = evoke(siege(), "yellow_tower", "-3,0")
    stage.alter("2,1", monster=0)
    stage.lay("5,0 merchants")
    at_the_gate(stage).top("evocation1", "pictured")
    assert stage.where("corrupted") == set()
    stage.play("decline")
    assert (stage.field("monster", BLUE), stage.figures["adraghor"]) == ([2, 0, 1], "3,0c")
    assert (set(stage.game.cemeteries), stage.where("corrupted")) == ({"2,1", "-3,1"}, {"5,0"})
    assert (stage.question, stage.hero.hex) == ("turn", "3,0")


@pytest.mark.rule("S-86")
def test_a_minion_pays_its_reward_but_leaves_no_loot_and_takes_no_token():
    stage = siege()
    stage.beat("step:3,0")
    stage.play("decline")
    assert (stage.has("reputation gold"), stage.tokens("3,0")) == ((2, 2), "")
    assert stage.field("monster", BLUE) == [0, 1, 0]


@pytest.mark.rule("S-86", "S-87")
def test_banishing_needs_a_ready_wand_and_adraghor_elsewhere_but_no_combat_action():
    stage = siege(actions="")
    assert "3,0" not in stage.steps()
    evoke(stage, "yellow_tower", "-3,0")
    stage.go("3,0", rolls=[9])
    stage.play("decline")
    assert (stage.has("reputation exhausted"), stage.field("monster", BLUE)) == ((1, ["wand"]), [0, 1, 0])
    assert "2,1" not in stage.steps()


@pytest.mark.rule("S-87")
def test_the_roll_to_banish_can_be_changed():
    stage = evoke(siege(hand="fury"), "yellow_tower", "-3,0")
    stage.go("3,0")
    stage.play("banish", "card:fury", rolls=[11])
    assert stage.has("reputation gold") == (1, 2)


@pytest.mark.rule("S-29", "S-87")
def test_a_banishing_that_kills_still_removes_the_minion_but_allows_no_strike():
    stage = evoke(siege(health=2), "yellow_tower", "-3,0")
    stage.go("3,0")
    stage.play("banish", rolls=[2])
    assert (stage.asked, stage.has("hex gaar"), stage.field("monster", "3,0")) == (
        (1, "turn"),
        (START, 0),
        [0],
    )


@pytest.mark.rule("S-88", "S-89")
def test_a_strike_on_a_tower_pays_its_band_with_an_essence_from_adraghors_card():
    stage = at_the_gate(siege())
    stage.strike(5, "assault")
    assert stage.has("reputation gold pouch health") == (1, 2, ["corrupted_essence"], 6)
    assert (stage.plot.essences, stage.plot.tokens, remaining_health(stage.game, "blue")) == (9, [1, 0], 3)


@pytest.mark.rule("S-89")
def test_with_no_essence_left_there_is_no_token_either():
    stage = at_the_gate(siege())
    stage.plot.essences = 0
    stage.strike(5, "assault")
    assert (stage.hero.pouch, stage.plot.tokens) == ([], [0, 0])


@pytest.mark.rule("S-29", "S-88", "S-234")
def test_a_towers_reward_comes_before_its_wounds_which_kill_as_outside_combat():
    stage = at_the_gate(siege(health=2))
    stage.strike(2, "assault")
    assert (stage.asked, stage.has("hex gold pouch")) == ((1, "turn"), (START, 1, ["corrupted_essence"]))


@pytest.mark.rule("S-90")
def test_after_a_strike_everyone_on_the_tile_goes_to_the_start_portal():
    stage = siege("dral eltrea keleia", "-3,0 portal")
    stage.give(1, hex="4,0", familiar=Familiar("owl", "dark", "3,1"))
    stage.give(2, hex="3,1")
    at_the_gate(stage).strike(2, "assault")
    assert stage.each("hex") == [START_PORTAL, "4,0", START_PORTAL]
    assert stage.game.heroes[1].familiar.hex == START_PORTAL
    assert not stage.offered("jump")


def toppled(stage, left=2):
    stage.plot.damage["blue"] = remaining_health(stage.game, "blue") - left
    at_the_gate(stage).strike(13, "assault")
    return stage


@pytest.mark.rule("S-27", "S-91")
def test_a_killing_blow_is_capped_before_its_reward_and_leaves_a_void():
    stage = toppled(siege())
    assert stage.has("reputation gold health hex") == (1, 1 + 3, 5, START_PORTAL)
    assert (stage.field("site", BLUE), stage.where("monster")) == (VOID, set())
    assert (stage.game.cemeteries, stage.figures) == ({}, {})
    assert evoke(stage, "yellow_tower", "-3,0").figures == {"adraghor": "-3,0c"}


@pytest.mark.rule("S-91")
def test_adraghor_flees_to_a_standing_tower_by_the_compass_without_an_evocation():
    stage = evoke(evoke(siege(), "yellow_tower", "-3,0"), "red_tower", "0,3")
    stage.put(adraghor="3,0c")
    stage.top("compass", "south")
    toppled(stage)
    assert (stage.figures["adraghor"], len(stage.events("evoked"))) == ("0,3c", 3)


@pytest.mark.rule("S-26", "S-92")
def test_x18_the_third_tower_breaks_the_barrier_and_ranks_the_tokens_on_it():
    stage = fell(evoke(siege("dral maeldur eltrea"), "green_tower", "-3,0"), "yellow", "red")
    stage.plot.tokens, stage.plot.essences = [3, 5, 5], 2
    toppled(stage)
    gains = [
        (each.args["seat"], each.args["gains"]) for each in stage.events("gained") if each.rule == "S-92"
    ]
    assert gains == [(0, "rep 3, gold 5"), (1, "rep 6, gold 5"), (2, "rep 6, gold 5")]
    assert (stage.field("site", "-3,0 -4,1 -3,1"), stage.where("monster"), stage.figures) == (VOID, set(), {})


@pytest.mark.rule("S-92", "S-93")
def test_once_the_barrier_is_broken_the_last_tower_comes_out_void_and_the_lair_spawns():
    stage = toppled(fell(siege(), "yellow", "red"))
    stage.reveal("green_tower", "-3,0")
    assert (stage.field("site", "-3,0 -4,1 -3,1"), stage.figures) == (VOID, {})
    assert evoke(stage, "lair", "0,3").figures == {"adraghor": "0,3c"}
    assert remaining_health(stage.game, "adraghor") == 24 + 5 * 9


@pytest.mark.rule("S-93")
def test_the_lair_is_inert_until_the_barrier_breaks():
    stage = fell(siege(), "yellow", "red")
    evoke(stage, "lair", "0,3")
    assert (stage.figures["adraghor"], stage.field("monster", "0,3")) == ("3,0c", [0])
    toppled(stage)
    assert (stage.figures["adraghor"], stage.field("monster", "0,3")) == ("0,3c", [1])


def in_the_lair(left=24, **fields):
    stage = fell(Stage(4, hex="2,0", **fields), "blue", "yellow", "red")
    stage.plot.essences, stage.plot.damage["adraghor"] = 0, 24 - left
    return evoke(stage, "lair", "3,0")


@pytest.mark.rule("S-94")
def test_adraghor_pays_then_wounds_and_casts_out_all_on_his_tile_its_centre_included():
    stage = in_the_lair()
    stage.give(1, hex="3,0c")
    at_the_gate(stage).strike(7, "assault")
    assert (stage.has("reputation health"), stage.each("hex")) == ((4, 3), [START_PORTAL] * 2)
    assert remaining_health(stage.game, "adraghor") == 17


@pytest.mark.rule("S-94")
def test_under_2_damage_costs_6_wounds():
    stage = at_the_gate(in_the_lair(heroes="keleia dral"))
    stage.strike(1, "assault")
    assert (stage.logged("wounded", "n", cause="adraghor"), stage.asked) == ([6], (1, "turn"))


@pytest.mark.rule("S-95")
def test_a_lair_cleared_of_minions_spawns_again():
    stage = in_the_lair()
    stage.alter("2,1", monster=0)
    at_the_gate(stage).top("evocation1", "pictured")
    stage.strike(7, "assault")
    assert (stage.field("monster", BLUE), list(stage.game.cemeteries)) == ([2, 0, 1], ["2,1"])


@pytest.mark.rule("S-80", "S-96", "S-234")
def test_the_killing_blow_is_capped_by_his_remaining_health_and_costs_no_wound():
    stage = at_the_gate(in_the_lair(left=3))
    stage.strike(13, "assault")
    assert stage.has("reputation health hex") == (2 + 2, 7, "3,0")
    assert (stage.field("site", BLUE), stage.where("monster"), stage.game.cemeteries) == (VOID, set(), {})
    stage.end_round()
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == ("success", (14, 10))


@pytest.mark.rule("S-97")
@pytest.mark.parametrize(("heroes", "damage"), [("dral", {"blue": 1, "yellow": 1}), ("dral keleia", {})])
def test_in_solo_each_standing_tower_takes_1_damage_a_round(heroes, damage):
    stage = evoke(siege(heroes), "yellow_tower", "-3,0")
    stage.end_round()
    assert stage.plot.damage == damage


@pytest.mark.rule("S-92", "S-97")
def test_decay_can_fell_the_third_tower_for_no_reward_and_spares_the_fourth():
    stage = fell(evoke(siege("dral"), "green_tower", "-3,0"), "yellow", "red")
    stage.plot.damage |= {"blue": 7, "green": 13}
    stage.end_round()
    assert (stage.logged("tower_fell", "colour"), len(stage.events("barrier_broken"))) == (["blue"], 1)
    assert stage.has("reputation gold") == (0, 0)
