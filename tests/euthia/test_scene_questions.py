"""The questions and actions that games between bots seldom reach."""

import re

import pytest

from tablee.games.euthia.hexes import tile_of
from tablee.games.euthia.plots import Colony
from tablee.games.euthia.state import Familiar
from tests.euthia.scenes import actions_on, buttons, chains_to, on_show, position, said, scene_of
from tests.euthia.stage import Stage


def test_gaar_is_spent_by_clicking_either_die_or_by_a_button_for_the_lower():
    stage = position(land="1,0 fire", hex="1,0", gaar=1)
    stage.play("confront", dice=(4, 2))
    assert [chains_to(stage, die.id) for die in scene_of(stage).duel.dice] == [["gaar:0"], ["gaar:1"]]
    assert buttons(stage)["Gaar: reroll the 2 (+2)"].choices == ("gaar:1",)


def test_a_servant_is_raised_from_its_trophy_and_used_from_its_own_card():
    stage = position("hoxir", land="0,1 +1", sack="goblin")
    assert chains_to(stage, "sack:0/goblin/0") == ["raise:goblin", "drop:goblin"]
    stage.play("raise:goblin")
    stage.go("0,1", rolls=[12])
    stage.until("defend")
    assert chains_to(stage, "board:0/servant1/0") == ["use:servant1_defend"]


@pytest.mark.parametrize(
    ("kind", "site", "label"),
    [("badger", "lake", "Mine with the Badger"), ("owl", "treasure1", "Open the Owl’s treasure")],
)
def test_a_familiars_errand_has_a_button(kind, site, label):
    assert label in buttons(position("eltrea", land=f"2,0 {site}", familiar=Familiar(kind, "light", "2,0")))


def test_an_exhausted_tile_is_readied_by_name():
    stage = position(tiles="stride", sack="rest_scroll", exhausted="stride brawler")
    stage.play("use:rest_scroll")
    assert buttons(stage).keys() == {"Ready: Stride", "Ready: Brawler"}


def test_a_victory_effect_is_used_from_its_tile():
    stage = position("hoxir", land="0,1 +1", tiles="harvest weapon5")
    stage.go("0,1", rolls=[2, 12])
    stage.until("win")
    assert chains_to(stage, "board:0/harvest/0") == ["use:harvest"]


def test_weakening_rewards_are_claimed_together_by_a_button_or_singly_on_the_post():
    stage = Stage(3, "dral", "-1,0 merchants", hex="-1,0")
    stage.plot.damage = [9]
    assert chains_to(on_show(stage), "-1,0") == ["claim:4", "claim:9"]
    assert ("claim",) in [button.choices for button in buttons(stage).values()]


def test_a_click_on_ones_own_hex_does_not_refuse_water_by_itself():
    [refusal] = actions_on(position(land="2,0 water", hex="1,0", health=3), "1,0")
    assert (refusal.choices, refusal.grave) == (("forgo",), True)


def test_the_colony_to_protect_is_chosen_on_the_board():
    stage = position(land="1,0 +1", hex="0,0", tiles="weapon5")
    stage.plot.colonies = {1: Colony("2,0", [0, 0]), 2: Colony("1,1", [0, 0])}
    stage.go("1,0", rolls=[2, 12])
    stage.until("colony")
    assert [action.picks for action in scene_of(stage).actions] == [("2,0",), ("1,1",)]


def test_a_minion_is_fought_or_banished_with_the_odds_of_each():
    stage = Stage(4, "dral", hex="0,0")
    stage.alter("1,0", monster=1, guard="figure")
    stage.go("1,0")
    fight, banish = buttons(stage).values()
    assert re.fullmatch(r"Fight \(.?\d+% to win\)", fight.label)
    assert (banish.label, len(banish.forecasts[0].odds)) == ("Banish", 4)


@pytest.mark.parametrize(
    ("health", "label", "role", "text"),
    [
        (5, "Fight on", "pass", "The enemy is about to attack."),
        (3, "Fight on, and risk death", "act", "Without healing, the next attack could kill: 28%."),
    ],
)
def test_a_hero_who_may_heal_is_warned_of_a_blow_that_could_kill(health, label, role, text):
    """The Bandit deals 3 wounds on 9 to 11 and 4 on 12, which is 10 rolls of 36."""
    stage = position(land="0,1 +1", sack="healing_potion", health=health)
    stage.top("monster1", "bandit")
    stage.go("0,1")
    stage.until("heal")
    assert (buttons(stage)[label].role, scene_of(stage).duel.text) == (role, text)


def test_a_spyglass_is_aimed_by_any_hex_of_the_fog_that_it_would_lift():
    stage = Stage(2, "dral", stack="meadow meadow", tokens={"spyglass": 1})
    stage.go("0,0")
    for place in tile_of("1,-2"):
        [action] = actions_on(stage, place)
        assert (action.choices, action.cover) == (("to:1,-2",), tile_of("1,-2"))


def test_brasath_is_fought_with_the_odds_in_sight():
    stage = Stage(7, "dral", "d0,0 brasath", hex="d0,0", tokens={"orb": 0})
    del stage.plot.hidden["d0,0"]
    assert buttons(stage)["Fight Brasath"].forecasts[0].odds


def test_ending_a_turn_warns_of_wasted_tokens_and_of_the_fury():
    stage = Stage(5, "dral", tokens={})
    told = said(*buttons(stage)["End turn"].forecasts)
    assert "3 action tokens" in told
    assert "3 wounds" in told
    stage.give(actions="trade", tokens={"defence": 1})
    assert not buttons(stage)["End turn"].forecasts
