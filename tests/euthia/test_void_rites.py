"""L'Ascension du Néant, chapter II: the three rituals."""

import pytest

from tablee.games.euthia.scenarios.void.rites import lacks, needs_of, rites_done
from tests.euthia.sets import Campaign, close_chapter

A, B, C = "3,0", "-3,0", "0,3"
STONES = "emerald sapphire ruby diamond air_essence earth_essence fire_essence"


def with_altars(players=2, *stones, **fields):
    stage = Campaign(2, players, **fields)
    for chapter, place in enumerate((A, B, C), 1):
        stage.reveal(f"ritual{chapter}", place)
    for place, placed in zip((A, B, C), stones, strict=False):
        stage.plot.altars[place] = placed.split()
    stage.ask_again()
    return stage


def welcome_at(stage, place):
    stage.give(hex=place, pouch=STONES)
    return stage.names("enshrine")


@pytest.mark.rule("S-190")
def test_x43_each_ritual_takes_one_kind_of_gem_and_one_of_essence_that_no_other_has():
    stage = with_altars(3, "emerald air_essence", "sapphire sapphire")
    assert lacks(stage.game.pack, needs_of(stage.game), stage.plot.altars[A]) == {"gem": 2, "essence": 0}
    assert welcome_at(stage, A) == {"emerald"}
    assert welcome_at(stage, B) == {"sapphire", "earth_essence", "fire_essence"}
    stage.play("enshrine:earth_essence")
    assert welcome_at(stage, C) == {"ruby", "diamond", "fire_essence"}
    assert not welcome_at(stage, "0,0")


@pytest.mark.rule("S-188")
@pytest.mark.parametrize(("players", "gems", "essences"), [(2, 2, 1), (3, 3, 1), (4, 3, 2)])
def test_the_goal_is_three_rituals_of_so_many_gems_and_essences(players, gems, essences):
    full = ("emerald " * gems + "air_essence " * essences, "opal " * gems + "earth_essence " * essences)
    stage = with_altars(players, *full, hex=C, pouch="ruby " * 4 + "fire_essence " * 3, actions="")
    for stone in ["ruby"] * gems + ["fire_essence"] * essences:
        assert not stage.game.rules.is_met(stage.game)
        stage.play(f"enshrine:{stone}")
    assert (stage.names("enshrine"), stage.close_offered()) == (set(), True)


@pytest.mark.rule("S-190")
def test_several_heroes_fill_a_ritual_and_nothing_comes_back():
    stage = with_altars(hex=A, worn="steel_helmet", sockets="ruby:steel_helmet")
    stage.give(1, hex=A, pouch="ruby water_essence")
    stage.play("enshrine:ruby")
    stage.end_turn()
    stage.play("enshrine:ruby", "enshrine:water_essence")
    assert rites_done(stage.game) == 1
    close_chapter(stage)
    stage.play("chapter:void3")
    assert (stage.each("pouch"), stage.hero.board.sockets) == ([[], []], ())


@pytest.mark.rule("S-183")
def test_the_usual_ritual_and_pegasus_still_serve():
    stage = with_altars(hex=A, hand="rampage")
    assert "ritual" in stage.offered()
    stage.give(hex=stage.figures["pegasus"])
    assert "fly" in stage.offered()
