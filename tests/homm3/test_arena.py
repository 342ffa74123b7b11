"""The harness itself: a test cannot pass on dice that it did not mean."""

import pytest

from tablee.engine.match import Match
from tablee.games.homm3.scenarios.skirmish import Skirmish
from tests.homm3.arena import Arena


def test_a_die_that_was_not_forced_fails():
    with pytest.raises(AssertionError, match="did not force"):
        Arena("few crusaders E5", "few hydras E6").attack("hydras", 0)


def test_a_forced_die_that_was_not_rolled_fails():
    arena = Arena("few vampires E5", "few hydras E6")
    with pytest.raises(AssertionError, match="was not rolled"):
        arena.attack("hydras", 0, 0)
    arena.game.chance.dice.clear()


def test_an_unstaged_position_can_be_saved():
    arena = Arena("few crusaders E5", "few griffins E9", hand="attack", staged=False)
    loaded = Match.load(arena.match.save(), {Skirmish.id: Skirmish()})
    assert loaded.decisions == arena.match.decisions
