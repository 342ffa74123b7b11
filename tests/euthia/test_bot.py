"""`greedy` routes, equips and goes after the goal."""

import pytest

import tablee
from tests.euthia.sets import Adventure, Campaign
from tests.euthia.stage import Stage
from tests.euthia.team import Team


def take_turn(stage, most=60):
    """The choices of `greedy` until the turn of seat 0 is over."""
    match, bot, round_, played = stage.match, tablee.bot("greedy", 1), stage.game.round, []
    while match.game.active and match.game.turn.seat == 0 and match.game.round == round_:
        assert len(played) < most, played
        seat = match.decisions[0].seat
        played.append(bot.choose(match, seat))
        match.play(seat, played[-1])
    return played


def test_it_walks_to_a_treasure_with_the_tokens_that_it_has_no_other_use_for():
    played = take_turn(Stage(5, land="2,-1 treasure2; 1,0 cave"))
    assert {"discover", "mine"} <= set(played)
    assert "march:mining" not in played


def test_it_goes_round_a_fire_that_would_kill_it():
    stage = Stage(5, land="1,-1 fire; 2,0 treasure3", health=2)
    assert "discover" in take_turn(stage)
    assert stage.game.heroes[0].deaths == 0


def test_it_fights_a_monster_of_its_own_size_and_shuns_one_far_above_it():
    played = take_turn(Stage(5, land="1,0 +3; -1,0 +1", tiles="weapon2"))
    assert "step:-1,0" in played
    assert "step:1,0" not in played


def test_it_buys_the_best_weapon_that_it_can_and_none_on_the_way():
    played = take_turn(Stage(5, land="1,0 merchants", hex="1,0", gold=11, reputation=15))
    assert [choice for choice in played if choice.startswith("learn:weapon")] == ["learn:weapon3"]


def test_it_goes_to_the_hydra_and_strikes_her():
    stage = Stage(3, tiles="weapon3")
    stage.put(hydra="3,0")
    assert "attack_hydra" in take_turn(stage)


def test_it_strikes_one_of_two_risen_that_it_stands_between():
    stage = Stage(6, land="1,0 mountain; 1,-1 merchants", hex="2,-1", tiles="weapon5")
    stage.plot.tokens = {"risen_hydra": [0, 0], "risen_farruga": [0, 0]}
    stage.put(risen_hydra="1,0", risen_farruga="1,-1")
    assert any(choice.startswith("attack_risen") for choice in take_turn(stage))


@pytest.mark.parametrize(("gaar", "answer"), [(1, "gaar:1"), (0, "use:guard")])
def test_it_spends_what_it_has_against_a_fatal_attack(gaar, answer):
    stage = Stage(5, "skoldur", "0,0 +2", tiles="guard", health=4, gaar=gaar)
    stage.top("monster2", "troll")
    stage.play("march:mining", "step:0,0", rolls=[9])
    assert tablee.bot("greedy", 1).choose(stage.match, 0) == answer


def choice_of(stage, seat=0):
    return tablee.bot("greedy", 1).choose(stage.match, seat)


def test_hemmed_in_by_fire_it_dies_rather_than_stand_there_for_good():
    stage = Stage(
        5, land="3,0 fire; 4,-2 fire; 2,-1 fire", hex="3,-1", health=1, actions="mining trade combat combat"
    )
    take_turn(stage)
    assert stage.game.heroes[0].deaths == 1


@pytest.mark.parametrize(("monster", "answer"), [("goblin", "alone"), ("treant", "invite:1")])
def test_it_spares_a_team_mates_combat_token_unless_it_needs_help(monster, answer):
    assert choice_of(Team().arm(tiles="weapon4", worn="krak_helmet", reputation=30).meet(monster)) == answer


def test_it_aims_at_the_enemy_that_it_can_be_rid_of_at_once():
    stage = Team(card="stragglers").arm(tiles="weapon3", worn="krak_helmet").share("troll goblin", 2, 2)
    assert (stage.question, choice_of(stage)) == ("aim", "aim:1")


def test_it_heals_a_partner_whom_the_next_attack_could_kill():
    stage = Team(card="stragglers", sack="healing_potion")
    stage.give(1, health=1)
    assert choice_of(stage.share("troll goblin")) == "tend:healing_potion:1"


def test_it_brings_a_quest_what_it_asks_and_does_not_sell_it_there():
    stage = Adventure("gate", land="1,0 merchants", sack="amber")
    played = take_turn(stage)
    assert "deliver:gate1a:0" in played
    assert "sell:amber" not in played


def test_it_does_not_spend_the_one_try_at_a_boss_on_hopeless_odds():
    stage = Campaign(5, towers="blue green")
    stage.reveal("fixed4b", "2,-1")
    assert stage.where("held")
    take_turn(stage)
    assert not stage.sheet.banished
