"""The odds shown for a Combat card, against every course of the real roll."""

from fractions import Fraction
from itertools import product

import pytest

from tablee.games.homm3.rules.adventure.odds import parties, win_chance
from tests.homm3.adventure.journey import playing

pytestmark = pytest.mark.rule("H-57", "H-70", "H-71")

PAIR, LONE = "few crusaders, few zealots", "few archangels"
"""Both have an attack of 6."""


def chance(journey, power, bonus=0):
    [party] = parties(journey.game, 0)
    return win_chance(journey.game, 0, party, power, bonus)


@pytest.mark.parametrize(
    ("army", "morale", "ninths"),
    [
        (PAIR, "", [9, 9, 8, 6, 3, 1, 0]),
        (PAIR, "set_plus reroll", [9, 9, 8, 6, 3, 1, 0]),
        (PAIR, "minus_one", [9, 8, 6, 3, 1, 0, 0]),
        (PAIR, "set_minus", [9, 9, 4, 1, 0, 0, 0]),
        (PAIR, "one_die_less", [9, 9, 9, 6, 3, 0, 0]),
        (LONE, "", [9, 9, 9, 6, 3, 0, 0]),
        (LONE, "reroll_plus", [9, 9, 9, 5, 1, 0, 0]),
        ("few crusaders stunned, few zealots", "", [6, 3, 1, 0, 0, 0, 0]),
        ("", "", [0, 0, 0, 0, 0, 0, 0]),
    ],
)
def test_the_chance_of_each_total_from_3_to_9(army, morale, ninths):
    journey = playing("imp_cache", army=army, morale=morale)
    assert [9 * chance(journey, power) for power in range(3, 10)] == pytest.approx(ninths)


def test_the_morale_bonus_counts_as_one_more_attack():
    assert chance(playing("imp_cache", army=PAIR), 8, bonus=1) == pytest.approx(3 / 9)


@pytest.mark.parametrize("army", [PAIR, LONE])
@pytest.mark.parametrize(
    "morale",
    [
        "",
        "reroll_plus",
        "reroll_plus reroll_plus",
        "reroll_plus set_minus",
        "one_die_less minus_one",
        "one_die_less reroll_plus reroll_plus set_minus minus_one",
    ],
)
def test_the_odds_are_those_of_the_real_roll(army, morale):
    journey = playing("cyclops_stockpile", army=army, morale=morale)
    most_dice, totals = army.count("few") + morale.count("reroll_plus"), []
    for dice in product((-1, 0, 1), repeat=most_dice):
        match = journey.match.clone()
        match.game.chance.dice = list(dice)
        match.play(0, "level:0")
        totals += [event.args["total"] for event in match.log(0) if event.key in ("fight_won", "fight_lost")]
    for power in range(2, 10):
        won = Fraction(sum(total >= power for total in totals), 3**most_dice)
        assert chance(journey, power) == pytest.approx(float(won))
