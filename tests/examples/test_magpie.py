"""The example's rules. Expected values are those of its reference."""

from collections import Counter

import pytest

import tablee
from tablee.games import find_box
from tablee.kit.piles import new_pile

pytestmark = pytest.mark.usefixtures("magpie")


def arranged(bird="C3", die=1, **trinkets):
    """Seat 0 is to fly, and wishes for gems. Seat 1 wishes for keys."""
    match = tablee.new_match("magpie/standard", seed=1)
    game = match.game
    game.bird, game.die, game.trinkets = bird, die, trinkets
    for player, kind in zip(game.players, ("gem", "key"), strict=True):
        player.wish = new_pile("wishes", [kind])
    return tablee.load(match.save())


def test_set_up_fills_the_garden_and_deals_secret_wishes():
    match = tablee.new_match("magpie/standard", players=4, seed=1)
    seen = match.view(2).state
    assert Counter(seen.trinkets.values()) == {"coin": 6, "ring": 6, "key": 6, "gem": 6}
    assert seen.bird == "C3" not in seen.trinkets
    assert [bool(player.wish[0].face) for player in seen.players] == [False, False, True, False]
    assert [event.args["who"] for event in match.log(2) if event.key == "dealt"] == [2]


@pytest.mark.parametrize(
    ("bird", "die", "cells"),
    [("C3", 1, "B3 C2 C4 D3"), ("A1", 3, "A2 A3 A4 B1 C1 D1"), ("B5", 2, "A5 B3 B4 C5 D5")],
)
def test_the_magpie_flies_straight_and_no_further_than_the_die(bird, die, cells):
    assert sorted(choice.id for choice in arranged(bird, die).decisions[0].choices) == cells.split()


@pytest.mark.parametrize(("length", "rounds"), [("short", 5), ("long", 8)])
def test_each_seat_has_a_turn_in_each_round(length, rounds):
    match, seats = tablee.new_match("magpie/standard", players=3, seed=1, options={"length": length}), []
    while match.decisions:
        seats.append(match.decisions[0].seat)
        match.play(seats[-1], match.decisions[0].choices[0].id)
    assert seats == [0, 1, 2] * rounds


@pytest.mark.parametrize(("coins", "scores", "winners"), [(0, (12, 9), (0,)), (2, (12, 12), (0, 1))])
def test_sets_and_wishes_are_scored(coins, scores, winners):
    match = arranged(C2="gem")
    ada, bo = match.game.players
    ada.hoard["gem"] = 2  # With a third: 1 + 2 + 3, and 2 for each.
    bo.hoard |= {"ring": 3, "key": 1, "coin": coins}  # 1 + 2 + 3, then 1 + 2 for the wish.
    match.play(0, "C2")
    while match.decisions:
        match.play(match.decisions[0].seat, match.decisions[0].choices[0].id)
    assert (match.outcome.scores, match.outcome.winners) == (scores, winners)
    assert [player.wish[0].face for player in match.view(None).state.players] == ["gem", "key"]


def test_the_bot_takes_its_wish_unless_that_leaves_more_to_a_rival():
    assert tablee.bot("greedy", 1).choose(arranged(C2="coin", C4="gem"), 0) == "C4"
    match = arranged(C2="coin", C4="gem", B4="key")
    match.game.players[1].hoard["key"] = 4
    assert tablee.bot("greedy", 1).choose(match, 0) == "C2"


def test_a_flight_tells_what_it_would_score():
    box, view = find_box("magpie"), arranged(C2="coin", C4="gem").view(0)
    actions = box.scene(view, box.words("en", ("Ada", "Bo"))).actions
    assert {action.picks[0]: action.forecasts[0].title for action in actions} == {
        "C2": "A coin: 1 point",
        "C4": "A gem: 3 points",
        "B3": "Nothing to take",
        "D3": "Nothing to take",
    }
