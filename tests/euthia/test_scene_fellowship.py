"""A Fellowship's questions and gestures."""

import re

from tablee.kit.scene import Amount
from tests.euthia.scenes import actions_on, buttons, chains_to, said, scene_of
from tests.euthia.team import DEN, Team


def gestures(scene):
    return {" ".join(action.choices): action.picks for action in scene.actions if action.picks}


def test_the_next_to_play_is_picked_among_the_figures_that_have_not_played():
    team = Team("dral keleia maeldur")
    team.play("end")
    scene = scene_of(team)
    assert gestures(scene) == {"next:1": ("hero:1",), "next:2": ("hero:2",)}
    assert [panel.state for panel in scene.panels] == ["Has played", "", ""]
    assert scene_of(team, None).prompt == "The team is choosing who plays next."


def test_a_partner_is_called_by_their_figure_and_each_answer_bears_its_odds():
    team = Team().meet("troll")
    assert chains_to(team, "hero:1") == ["invite:1"]
    together, alone = (int(re.search(r"(\d+)%", label)[1]) for label in buttons(team))
    assert together > alone
    team.play("invite:1")
    assert scene_of(team).prompt == "Ada is playing, and awaits an answer from Bo."
    assert scene_of(team, 1).prompt.startswith("Ada calls you to a fight")
    assert [action.choices for action in buttons(team, 1).values()] == [("agree",), ("refuse",)]


def test_an_enemy_of_the_row_is_aimed_at_and_a_potion_is_carried_to_the_partner():
    team = Team(card="stragglers", sack="healing_potion")
    team.give(1, health=4)
    team.share("goblin gecko", 2, 2).until("heal")
    assert gestures(scene_of(team))["tend:healing_potion:1"] == ("sack:0/healing_potion/0", "hero:1")
    team.until("aim")
    assert gestures(scene_of(team)) == {"aim:0": ("foe:0",), "aim:1": ("foe:1",)}


def test_a_trophy_is_named_as_it_is_handed_out_after_the_loot():
    team = Team()
    team.wield("weapon5")
    team.share("goblin", 2, 12).until("hand_out")
    team.play("award:0")
    assert scene_of(team).prompt == "Who takes the trophy (Goblin)?"
    assert chains_to(team, "hero:1") == ["award:1"]


def test_a_transfer_is_one_gesture_from_the_thing_given_or_wished_for():
    team = Team(sack="knife", gold=1)
    team.give(1, pouch="ruby", gold=1)
    transfers = {key: picks for key, picks in gestures(scene_of(team)).items() if key.startswith("barter")}
    assert transfers == {
        "barter:1 hand:knife": ("sack:0/knife/0", "hero:1"),
        "barter:1 hand:gold:1": ("coin:0/gold/0", "hero:1"),
        "barter:1 ask:ruby": ("goods:1/ruby/0",),
        "barter:1 ask:gold:1": ("goods:1/gold/0",),
    }
    team.play("barter:1")
    assert chains_to(team, "goods:1/ruby/0") == ["ask:ruby"]
    team.play("ask:ruby")
    assert scene_of(team, 1).prompt == "Ada asks you for: Ruby."
    assert team.logged("requested", "things", seat=0, mate=1) == [("ruby",)]


def test_the_sums_of_gold_for_a_team_mate_share_a_line_of_the_menu():
    amounts = [action.amount for action in actions_on(Team("dral keleia", gold=3), "coin:0/gold/0")]
    assert amounts == [Amount("Gold to give Bo", n) for n in (1, 2, 3)]


def test_team_mates_see_each_others_quests_and_the_reserves():
    team = Team()
    team.give(1, quest="miner")
    zones = {zone.id: zone for zone in scene_of(team).zones}
    assert (zones["quest:1"].cards[0].face.title, zones["reserves"].count) == ("Miner", 2)


def test_a_route_knows_of_no_toll_and_says_when_no_partner_could_come():
    team = Team(land=f"0,0 lake 1:interaction; {DEN} +1")
    team.give(1, hex="4,0")
    assert "Toll" not in said(*actions_on(team, "0,0")[0].forecasts)
    assert "No team-mate can join" in said(*actions_on(team, DEN)[0].forecasts)
