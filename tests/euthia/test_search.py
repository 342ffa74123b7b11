"""`search` plays for the score among rivals, and weighs the answers of a close combat in every mode."""

import pytest

import tablee
from tablee.games.euthia.bot.search import strategy
from tablee.games.euthia.bot.search.combats import victory_odds
from tests.euthia.stage import Stage
from tests.euthia.team import Team


def choice_of(stage, budget=32):
    return tablee.bot("search", 1, budget=budget).choose(stage.match, stage.match.decisions[0].seat)


def take_turn(stage, most=60):
    """The choices of `search` until the turn of seat 0 is over."""
    match, bot, played = stage.match, tablee.bot("search", 1, budget=8), []
    while match.game.active and match.game.turn.seat == 0:
        assert len(played) < most, played
        seat = match.decisions[0].seat
        played.append(bot.choose(match, seat))
        match.play(seat, played[-1])
    return played


def strategy_at(stage):
    root = stage.match.clone()
    return strategy(root, root.decisions[0], False)


@pytest.mark.parametrize(("damage", "strikes"), [(0, True), (30, False)])
def test_it_strikes_the_hydra_only_while_a_reward_is_left_to_earn(damage, strikes):
    stage = Stage(3, tiles="weapon3")
    stage.plot.damage[0], stage.plot.claimed[0] = damage, [n for n in (4, 9, 15, 22, 30) if n <= damage]
    stage.put(hydra="3,0")
    assert ("attack_hydra" in take_turn(stage)) == strikes


def test_it_keeps_its_gold_for_the_final_score_in_the_last_round():
    stage = Stage(3, land="1,0 merchants", hex="1,0", gold=10, reputation=15, tiles="weapon2", sack="quartz")
    stage.game.round = stage.game.last_round
    played = take_turn(stage)
    assert "sell:quartz" in played
    assert stage.game.heroes[0].gold > 10


def test_it_pays_to_be_rid_of_a_quest_that_is_out_of_reach():
    assert choice_of(Stage(3, quest="champion", gold=2)) == "redraw"
    assert choice_of(Stage(3, quest="champion", gold=2, tiles="weapon4")) != "redraw"


def test_it_weighs_several_trips_when_they_are_about_as_good():
    stage = Stage(3, land="4,0 treasure2; -4,0 treasure2")
    search = strategy_at(stage)
    plans = search.candidates(search.root, search.root.decisions[0])
    assert {"step:4,0", "step:-4,0"} <= {move for plan in plans for move in plan.moves}


@pytest.mark.parametrize("gain", [{"reputation": 3}, {"gold": 4}, {"tiles": "weapon2"}])
def test_what_a_hero_gains_counts_for_them_and_against_their_rival(gain):
    stage = Stage(3)
    search = strategy_at(stage)
    before = search.evaluate(stage.match)
    stage.give(**gain)
    after = search.evaluate(stage.match)
    assert after[0] > before[0]
    assert after[1] < before[1]


def test_as_monster_player_it_plays_the_card_that_kills():
    """A Troll wounds for 2 at least and Rampage adds 2, while the hero's next attack would fell it."""
    stage = Stage(5, land="0,0 +2", tiles="weapon5", health=4, exhausted="brawler")
    stage.give(1, hand="dread rampage frenzy fury")
    stage.top("monster2", "troll")
    stage.play("march:mining", "step:0,0")
    stage.game.foe.damage, stage.game.foe.chaos = 11, 1
    assert (stage.question, choice_of(stage, 64)) == ("chaos", "card:rampage")


def test_the_odds_of_a_combat_follow_its_damage_and_a_team_shares_them():
    stage = Team(gaar=1).arm(tiles="weapon2", worn="krak_helmet").share("chimera", 7)
    search, odds = strategy_at(stage), victory_odds(stage.game)
    before = search.evaluate(stage.match)
    stage.game.foe.damage += 8
    after = search.evaluate(stage.match)
    assert victory_odds(stage.game) > odds
    assert after[0] == after[1] > before[0]
