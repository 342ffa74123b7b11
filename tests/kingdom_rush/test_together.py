"""Phase 2 with several players acting at once."""

import pytest

from tablee.engine.errors import IllegalMoveError
from tablee.engine.match import Match
from tests.kingdom_rush.arena import BY_ID, Arena, cells

pytestmark = pytest.mark.rule("K-8")


def ids(arena):
    return [decision.id for decision in arena.match.decisions]


def both_aiming(tray="C3 oo"):
    arena = Arena(tray, hands="archer | archer")
    arena.build("archer", "B2", "E", seat=0)
    arena.build("archer", "B4", "E", seat=1)
    return arena


def test_a_team_mate_takes_a_place_in_mid_volley():
    arena = both_aiming()
    before = ids(arena)
    arena.lay("C3", "A1-B1", seat=1)
    assert ids(arena)[0] != before[0]
    with pytest.raises(IllegalMoveError):
        arena.lay("C3", "B1-C1", seat=0)
    arena.lay("C3", "C1-D1", seat=0)
    assert arena.tray("C3").damaged == cells("A1-B1-C1-D1")


def test_a_volley_whose_last_place_is_taken_can_still_end():
    arena = both_aiming("C3 oo tiles=B2-B3-B4-B5+D1-D2-D3-D4-D5+C1")
    assert arena.places("C3", seat=0) == {"A1-B1"}
    arena.lay("C3", "A1-B1", seat=1)
    assert arena.offered(seat=0) == {"done"}


def test_a_move_that_leaves_a_players_choices_alone_leaves_their_decision_alone():
    arena = Arena(players=3, hands="archer | mage")
    before = ids(arena)
    arena.play("pass:mage:0:adept", seat=1)
    assert [new == old for new, old in zip(ids(arena), before, strict=True)] == [True, False, True]
    arena.play("ready", seat=2)
    assert ids(arena)[0] == before[0]


def test_the_phase_ends_when_the_last_player_is_ready():
    arena = Arena("C1 o", players=3)
    arena.play("ready", seat=2)
    arena.play("ready", seat=0)
    assert ([decision.seat for decision in arena.match.decisions], arena.where("C1")) == ([1], "C1")
    arena.play("ready", seat=1)
    assert (len(arena.match.decisions), arena.where("C1")) == (3, "C2")


@pytest.mark.rule("K-30")
def test_the_tower_flipped_is_the_one_that_fired():
    arena = Arena("C3 oo2", hands="marksman | cannon")
    arena.build("marksman", "B2", "E", seat=0)
    arena.build("cannon", "B4", "E", seat=1)
    arena.lay("C3", "A1", seat=0)
    arena.end_round()
    assert (arena.hand(0), arena.hand(1)) == ("", "cannon")


@pytest.mark.rule("K-10")
def test_a_team_mates_new_tower_keeps_a_hero_off_its_site():
    arena = Arena(hands="| archer", heroes="brute C3")
    arena.build("archer", "B4", seat=1)
    assert "B4" not in arena.spaces("brute")


@pytest.mark.rule("K-5", "K-41")
def test_any_player_answers_for_the_team():
    arena = Arena(crystals=2)
    arena.ready()
    assert [(each.seat, each.shared) for each in arena.match.decisions] == [(0, True), (1, True)]
    arena.play("buy:archer:0", seat=1)
    assert (arena.hand(0), arena.question) == ("archer", "play")


def test_a_match_is_saved_while_each_player_is_in_the_middle_of_something():
    heroes = "ranger, brute C3 on=A1, spellcaster A1 abilities=blink"
    arena = Arena("C3 ..o", players=4, heroes=heroes, hands="||| wizard", spells="chain")
    arena.play("cast:chain", seat=0)
    arena.move("brute", "C3", on="D4")
    arena.move("spellcaster", "A1")
    arena.play("use:blink", seat=2)
    arena.build("wizard", "D2", seat=3)
    opened = Match.load(arena.match.save(), BY_ID)
    assert (opened.snapshot(), opened.decisions) == (arena.match.snapshot(), arena.match.decisions)
