"""What must hold at every question of a classic combat, checked in random play."""

from random import Random

import pytest

from tablee.games.homm3.rules.board import TOWER, blocked_hexes, on_board
from tests.homm3.classic.arenas import Given


def play_out(match, seed):
    """Gives each decision once it is answered."""
    random = Random(seed)
    while match.decisions:
        [decision] = match.decisions
        # Evenly by kind of answer, or the many moves would crowd out attacks and cards.
        verb = random.choice(sorted({choice.verb for choice in decision.choices} - {"retreat"}))
        match.play(decision.seat, random.choice([c for c in decision.choices if c.verb == verb]).id)
        yield decision


@pytest.mark.rule("H-97")
@pytest.mark.parametrize("level", range(1, 8))
@pytest.mark.parametrize("setup", ["quick", "full"])
def test_neutrals_are_never_asked_never_defend_and_play_nothing(level, setup):
    given = Given("neutrals", level, level=level, difficulty="impossible", setup=setup, morale="decks")
    assert {decision.seat for decision in play_out(given.match, level)} == {0}
    assert {given.game.units[event.args["unit"]].seat for event in given.events("defended")} <= {0}
    assert {event.args["seat"] for event in given.events("played", "played_on", "morale_gained")} <= {0}


@pytest.mark.rule("H-101", "H-102")
@pytest.mark.parametrize("seed", range(4))
def test_no_unit_stands_in_a_wall_and_the_tower_never_outlasts_them(seed):
    given = Given("siege", seed, level=7)
    game = given.game
    for _ in play_out(given.match, seed):
        hexes = [unit.hex for unit in on_board(game)]
        assert len(set(hexes)) == len(hexes)
        assert not any(blocked_hexes(game, unit.seat) >> unit.hex & 1 for unit in on_board(game))
        assert given.where("arrow_tower") in ("tower", None)
        assert game.obstacles or TOWER not in hexes
