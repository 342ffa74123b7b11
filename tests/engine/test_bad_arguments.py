"""Each raises a TableeError that names the cause, and changes nothing."""

import pytest

import tablee
from tablee import Match, TableeError
from tests.engine.toys import Raid, Toy, start

NOT_SEATS = [2, -1, True, "0", 0.0, [0]]


@pytest.fixture
def match():
    """Seat 0 delves. The test must leave the match as it was."""
    match = start(Raid())
    match.play(0, "me")
    before = match.save(), match.decisions, match.reversible
    yield match
    assert (match.save(), match.decisions, match.reversible) == before


@pytest.mark.parametrize("choice", ["fly", "", "DIG", 0, None, ["dig"]], ids=repr)
def test_an_illegal_choice(match, choice):
    with pytest.raises(TableeError, match="Play one of: stop, dig, wait"):
        match.play(0, choice)


@pytest.mark.parametrize("seat", [1, None])
def test_a_move_out_of_turn(match, seat):
    with pytest.raises(TableeError, match="waits for seat 0"):
        match.play(seat, "dig")


@pytest.mark.parametrize("seat", NOT_SEATS, ids=repr)
@pytest.mark.parametrize(
    "call",
    [
        pytest.param(lambda match, seat: match.play(seat, "dig"), id="play"),
        pytest.param(lambda match, seat: match.redeal(seat, 1), id="redeal"),
        pytest.param(lambda match, seat: tablee.bot("random").choose(match, seat), id="choose"),
        Match.view,
        Match.log,
    ],
)
def test_a_seat_that_does_not_exist(match, call, seat):
    with pytest.raises(TableeError, match="seats go from 0 to 1"):
        call(match, seat)


def test_a_move_after_the_end():
    match = start(Raid())
    for choice in ["me", "stop"] * 3:
        match.play(0, choice)
    with pytest.raises(TableeError, match="The match is over"):
        match.play(0, "me")


@pytest.mark.parametrize("seed", ["7", 7.0, True, b"7"], ids=repr)
@pytest.mark.parametrize(
    "call",
    [
        pytest.param(lambda match, seed: start(Raid(), seed=seed), id="begin"),
        pytest.param(lambda match, seed: match.redeal(0, seed), id="redeal"),
        pytest.param(lambda match, seed: tablee.bot("random", seed), id="bot"),
    ],
)
def test_a_seed_that_is_not_a_whole_number(match, call, seed):
    with pytest.raises(TableeError, match="A seed is a whole number"):
        call(match, seed)


@pytest.mark.parametrize("players", [1, 4, "2", 2.0, None], ids=repr)
def test_a_player_count_that_the_scenario_lacks(players):
    with pytest.raises(TableeError, match="toy/raid is for 2 or 3 players"):
        start(Raid(), players)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mod": "calm"}, "option 'mod'. Did you mean 'mood'?"),
        ({1: "calm"}, "option 1. Choose from: mood"),
        ({"mood": "sad"}, "mood 'sad'. Choose from: calm, wild"),
        ({"mood": ["calm"]}, "Choose from: calm, wild"),
        (["mood"], "a mapping"),
        ("", "a mapping"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(TableeError, match=message):
        Match.begin(Toy(Raid()), 2, 1, options)


@pytest.mark.parametrize("name", ["nothing", "", None, ["random"]], ids=repr)
@pytest.mark.parametrize(("call", "kind"), [(tablee.new_match, "scenario"), (tablee.bot, "bot")])
def test_an_unknown_name(call, kind, name):
    with pytest.raises(TableeError, match=f"Unknown {kind} .* Choose from: "):
        call(name)
