"""`greedy` routes, equips and goes after the goal."""

import pytest

import tablee
from tests.euthia.stage import Stage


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
