"""What the page says of a scenario's own rules: how near each clan is, and what holds an army back."""

import pytest

from tests.clash_of_rage.arena import Arena, Table
from tests.clash_of_rage.fixed import begin
from tests.clash_of_rage.reader import action, lines, notes, scene_of, zone


def progress(arena):
    return [panel.stats[0].value.replace("\N{NO-BREAK SPACE}", " ") for panel in scene_of(arena).panels]


def army_notes(arena, at):
    return notes(next(each for each in scene_of(arena).boards[0].pieces if each.id == f"army/0/{at}").face)


def test_only_the_prisoners_holder_has_steps_to_count():
    arena = Arena("D3 1 raider, A2 1 pikeman", scenario=1, prisoner="D3")
    assert progress(arena) == ["2 steps", "–"]


def test_the_nearest_army_measures_the_way_to_the_factory():
    arena = Arena("E3 1 raider, D2 1 raider, A1 1 pikeman, C3 2 templar", scenario=3)
    assert progress(arena) == ["1 step", "4 steps"]


@pytest.mark.parametrize(
    ("armies", "scenario", "march", "reason"),
    [
        ("B3 1 raider", 7, "march:B3:B2", "Crossing a crack costs 2 steps"),
        ("B1 1 raider", 10, "march:B1:B2", "No unit may go back to the Bastion"),
        ("C3 1 raider", 1, "march:C3:C4", "The Prisoner takes 2 steps an action"),
        ("B1 1 raider, E2 1 pikeman", 15, "march:B1:B2", "Nobody may enter Esméril"),
    ],
)
def test_a_march_names_what_the_scenario_puts_in_its_way(armies, scenario, march, reason):
    assert reason in action(Arena(armies, scenario=scenario), march).hint


def test_an_army_that_cannot_march_says_why():
    arena = Arena("B2 2 raider, C1 1 raider, A2 2 templar")
    arena.march("B2", "A2")
    arena.march("C1", "C3")
    assert "To overrun, leave at least as many units here as the enemy has." in army_notes(arena, "A2")
    assert "These units have taken all their steps for this action." in army_notes(arena, "C3")


def test_a_ritual_is_weighed_by_the_units_in_reach_and_explained_to_its_victim():
    arena = Arena("B2 5 raider, C1 1 raider, A2 2 templar", rewards="| ritual")
    assert "Ada is about to act, with 5 units in reach" in scene_of(arena).prompt
    arena.play("ritual")
    assert "Ritual: only attacks are allowed, until 4 units are in combat." in army_notes(arena, "C1")


def test_a_forced_action_does_not_speak_of_another_army_before_the_first():
    arena = Arena("B2 1 raider", rewards="| ritual")
    arena.play("ritual")
    assert scene_of(arena).prompt.startswith("This action must be Move and Fight")


def test_ending_an_action_warns_of_the_epidemic():
    arena = Arena("B2 6 raider, C1 5 huscarl", scenario=12)
    assert notes(*action(arena, "done").forecasts) == ["The epidemic will leave you only 5 units on B2."]


def test_the_odds_name_the_rage_that_they_count():
    arena = Arena("B2 1 raider, A2 1 templar", rewards="informant")
    assert "Ada starts with 2 rage tokens." in notes(*action(arena, "march:B2:A2").forecasts)


def test_each_grudge_more_shows_better_odds():
    arena = Arena("B2 1 raider, A2 1 templar", grudges=[4])
    arena.engage("B2", "A2")
    wagers = [each.wager for each in scene_of(arena).actions]
    assert [each.text for each in wagers] == ["None", "1 Grudge", "2 Grudges", "3 Grudges", "4 Grudges"]
    assert wagers[0].chance < wagers[1].chance <= wagers[4].chance


def test_a_trophy_is_not_given_up_by_the_key_that_passes():
    arena = Arena("B2 3 frost_giant, B3 1 pikeman", scenario=10)
    arena.attack("B2", "B3")
    assert action(arena, "decline").role == "act"


def test_a_tile_is_claimed_by_its_centre_and_shown_whole():
    table = Table(begin("15"))
    table.until("tile")
    claims = {each.picks: each.cover for each in scene_of(table).actions}
    assert claims == {tile[:1]: tile for tile in table.game.board.tiles}


def test_handing_out_lists_what_each_seat_has():
    table = Table(begin(rewards="chosen"))
    table.until("hand_out")
    table.play("reward:portal:1", "grudge:1")
    offer = zone(scene_of(table), "offer")
    assert (offer.notes[-1].title, offer.notes[-1].text) == ("Bo", "Portal and 1 Grudge.")


def test_who_won_and_how_is_told_until_the_next_scenario_begins():
    gear = "templar maul chain_coat, high_elder sling"
    arena = Arena("A2 1 raider", scenario=2, then="7", forged=[3], phase=4, gear=gear)
    verdict = zone(scene_of(arena), "offer").notes[0]
    assert verdict.text.startswith("Ada has enough victory points")
    assert "Portal" in verdict.text
    assert scene_of(arena, 1).prompt.endswith("and wins. Waiting for Ada.")
    arena.until("briefing")
    assert scene_of(arena, 1).story.episodes[1].face.notes[0] == verdict


def test_a_purchase_is_shown_to_rivals():
    arena = Arena("C1 1 raider", market="maul", gold=[5])
    arena.play("fit:market:maul:I")
    assert lines(arena, "bought", seat=1)[0].cue.face.title == "Maul"
