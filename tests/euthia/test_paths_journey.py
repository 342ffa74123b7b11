"""Chemins Effroyables: the set-up, the levels of the Journey, its landmarks and its endings."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.scenarios.paths.journey import deadline, open_cards
from tests.euthia.arena import Arena
from tests.euthia.sets import ADVENTURES, Adventure, catch_up, go_to_level


def at_the_boss(name="gate", **fields):
    """It is on 0,0, next to the hero."""
    stage = Adventure(name, 5, **fields)
    stage.top("clue", "clue6")
    stage.game.decks["clue"].out.append(stage.game.decks["clue"].draw.pop())
    stage.plot.clues = {"0,0": "clue6"}
    catch_up(stage)
    return stage


@pytest.mark.rule("S-159", "S-244")
@pytest.mark.parametrize("name", ADVENTURES)
def test_an_adventure_begins_with_its_two_cards_of_level_one(name):
    arena = Arena(scenario=ADVENTURES[name])
    assert open_cards(arena.game) == [f"{name}1a", f"{name}1b"]


@pytest.mark.rule("S-156", "S-157")
def test_the_table_has_three_elites_no_encounter_and_its_chapters_in_order():
    arena = Arena(scenario="paths-1", quiet=False)
    game = arena.game
    tiles = [game.pack.tiles[card.face] for card in reversed(game.stack)]
    assert [tile.chapter for tile in tiles] == [1] * 6 + [2] * 6 + [3] * 7 + [4] * 7 + [5] * 7
    assert {tile.group for tile in tiles} == {"fixed", "ritual", "ordinary"}
    assert [len(on_display(game, f"elite{level}")) for level in (1, 2, 3)] == [1, 1, 1]
    assert (game.land[START].tile, arena.hero.sack, game.rituals) == ("chapel", ["healing_potion"], True)


@pytest.mark.rule("S-158")
def test_the_last_tile_of_the_first_pile_brings_the_stone_head_and_the_ghost():
    land = "3,0 treasure1 0:hero; -3,0 treasure1; 0,3 lake+2; 0,-3 lake; 4,0 treasure2"
    stage = Adventure(land=land, stack="fixed3b fixed4a")
    stage.top("compass", "east_clockwise south_clockwise")
    stage.reveal("land2e", "6,0")
    assert not stage.figures
    stage.stack("fixed4a")
    stage.reveal("fixed3b", "-6,0")
    assert stage.figures == {"stone_head": "3,0", "ghost": "0,3"}
    assert (stage.tokens("3,0"), stage.hero.banked, stage.field("monster", "0,3")) == ("", 1, [0])
    stage.reveal("land4b", "0,6")
    assert stage.figures == {"stone_head": "3,0", "ghost": "0,3"}


@pytest.mark.rule("S-158")
@pytest.mark.parametrize(("site", "choice"), [("treasure1", "discover"), ("lake", "mine")])
def test_a_landmark_leaves_nothing_to_discover_or_to_mine(site, choice):
    stage = Adventure(land=f"0,0 {site}", hex="0,0")
    assert choice in stage.offered()
    stage.reveal("meadow", "3,0")
    assert choice not in stage.offered()


@pytest.mark.rule("S-159", "S-160")
def test_a_reward_comes_at_once_and_the_next_level_only_after_both_cards():
    stage = Adventure(land="0,0 alchemists; 0,1 merchants", hex="0,1", sack="reeds", hand="rampage rampage")
    stage.play("deliver:gate1a:0")
    assert stage.question == "wares"
    stage.play("done")
    assert open_cards(stage.game) == ["gate1b"]
    stage.go("0,0")
    stage.play("deliver:gate1b:0")
    stage.until("turn")
    assert open_cards(stage.game) == ["gate2a", "gate2b"]


@pytest.mark.rule("S-159", "S-167")
def test_x35_a_quest_of_four_rounds_revealed_in_round_6_is_lost_as_round_10_ends():
    stage = Adventure("monastery")
    stage.begin_round(6)
    go_to_level(stage, 3)
    assert deadline(stage.game) == 10
    stage.game.round = 9
    stage.end_round()
    assert stage.question == "turn"
    stage.end_round()
    assert (stage.game.round, stage.match.outcome.ending, stage.plot.fate) == (10, "failure", "late")


@pytest.mark.rule("S-162")
@pytest.mark.parametrize(("result", "is_lost"), [("win", False), ("die_winning", False), ("lose", True)])
def test_x37_the_troll_revealed_in_round_10_must_be_dead_as_round_13_ends(result, is_lost):
    stage = Adventure("highlands", land="0,0 cave")
    stage.begin_round(10)
    go_to_level(stage, 3)
    catch_up(stage)
    assert (stage.figures, deadline(stage.game)) == ({"mini_boss": "0,0"}, 13)
    stage.game.round = 13
    getattr(stage, result)("step:0,0", "engage")
    stage.end_round()
    assert (stage.question is None) == is_lost


@pytest.mark.rule("S-155", "S-179", "S-238")
@pytest.mark.parametrize(
    ("round_number", "ending"),
    [(15, "diamond"), (16, "gold"), (17, "gold"), (18, "silver"), (19, "silver"), (20, "success")],
)
def test_slaying_the_final_boss_ends_the_game_at_once_with_the_medal_of_its_round(round_number, ending):
    stage = at_the_boss(reputation=50)
    stage.game.round = round_number
    stage.win("step:0,0")
    assert (stage.match.outcome.ending, stage.match.outcome.winners) == (ending, (0,))
    assert stage.has("reputation gold sack") == (60, 0, [])


@pytest.mark.rule("S-155")
def test_a_hero_who_dies_with_the_final_boss_wins():
    stage = at_the_boss()
    stage.die_winning("step:0,0")
    assert (stage.match.outcome.ending, stage.has("deaths reputation")) == ("diamond", (1, 10 - 1))


@pytest.mark.rule("S-179", "S-239")
def test_the_final_boss_takes_a_combat_action_and_allows_one_attempt():
    assert "0,0" not in at_the_boss(actions="trade").steps()
    stage = at_the_boss()
    stage.lose("step:0,0")
    assert (stage.match.outcome.ending, stage.match.outcome.winners) == ("failure", ())


@pytest.mark.rule("S-239")
def test_dying_of_fire_on_the_way_to_the_final_boss_is_no_attempt():
    stage = at_the_boss(land="1,0 fire", health=2)
    stage.go("0,0")
    stage.until("turn")
    assert (stage.hero.deaths, stage.game.round, stage.figures) == (1, 2, {"final_boss": "0,0"})


@pytest.mark.rule("S-179")
def test_a_final_boss_at_the_chapel_waits_for_a_hero_who_is_resurrected_there():
    stage = Adventure("highlands", 5, "0,0 fire")
    catch_up(stage)
    stage.give(health=1)
    stage.go("0,0")
    stage.until("turn")
    assert (stage.hero.hex, stage.figures) == (START, {"final_boss": START})
    assert {"engage", "end"} < stage.offered()


@pytest.mark.rule("S-155")
def test_the_adventure_is_lost_if_the_boss_lives_as_round_20_ends():
    stage = at_the_boss()
    stage.begin_round(20)
    stage.end_round()
    assert (stage.game.round, stage.match.outcome.ending) == (20, "failure")
