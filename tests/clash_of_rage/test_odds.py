"""The odds shown before a fight, against sums done by hand and against the combat itself."""

from statistics import mean

import pytest

from tablee.games.clash_of_rage.rules.control import enemies_of
from tablee.games.clash_of_rage.rules.odds import (
    entering,
    in_combat,
    odds_of_attack,
    odds_of_striker,
    wound_faces,
)
from tests.clash_of_rage.arena import Arena

TRIALS = 300


def odds_at(arena, territory):
    """Of seat 0, which has marched there."""
    game, enemy = arena.game, enemies_of(arena.game, 0)[territory]

    def army(side, foe):
        own = game.sides[side]
        return entering(game, side, foe, own.armies[territory], own.automatons.get(territory, 0))

    return odds_of_attack(game.pack.figures, army(0, enemy), army(enemy, 0))


def duel(first_misses, second_misses):
    """The first striker's chance when any wound kills. Its sixth assault cannot miss."""
    both = first_misses * second_misses
    return sum((1 - first_misses) * both**rounds for rounds in range(5)) + both**5


@pytest.mark.parametrize(
    ("dice", "rerolls", "in_81ths"),
    [(2, 0, [9, 36, 36]), (1, 1, [9, 72]), (1, 3, [9, 72]), (2, 1, [3, 18, 60]), (2, 2, [1, 16, 64])],
)
def test_the_chance_of_each_number_of_wound_faces(dice, rerolls, in_81ths):
    assert [81 * chance for _, chance in wound_faces(dice, rerolls, 4)] == pytest.approx(in_81ths)


@pytest.mark.parametrize(
    ("enemy", "wins"), [("1 shining_guard", duel(1 / 27, 1 / 9)), ("1 pikeman", 1 - duel(1 / 9, 1 / 27))]
)
def test_a_duel_favours_whoever_strikes_first(enemy, wins):
    arena = Arena(f"B2 1 raider, C3 {enemy}")
    arena.march("B2", "C3")
    assert odds_at(arena, "C3") == pytest.approx((wins, wins, 1 - wins, wins, 1 - wins), abs=1e-5)


def test_a_giant_cannot_lose_to_a_lone_guard():
    arena = Arena("B2 1 frost_giant, C3 1 shining_guard")
    arena.march("B2", "C3")
    assert odds_at(arena, "C3") == pytest.approx((1, 3, 0, 1, 0))


def test_in_mid_combat_the_tokens_and_the_assaults_made_count():
    arena = Arena("B2 1 raider, C3 1 templar", grudges=(1, 0))
    arena.engage("B2", "C3", dice=[0] * 10)
    arena.play("grudges:1", *["roll"] * 4)
    game = arena.game
    # The sixth assault adds a rage token to the Grudge: two wounds before any die.
    assert odds_of_striker(game.pack.figures, in_combat(game, 0), in_combat(game, -1)).wins == 1


@pytest.mark.parametrize(
    ("armies", "setting"),
    [
        ("B2 2 raider 1 frost_giant, C3 3 pikeman 2 ironclad", {"gear": "pikeman war_horn, raider sling"}),
        ("B2 2 raider, C3 2 high_elder 2 templar 2 automaton", {"rewards": "informant"}),
        ("B2 7 raider, C3 2 ironclad", {"scenario": 12, "gear": "ironclad short_blade"}),
        ("B2 3 raider 1 automaton, C3 2 shining_guard 1 templar", {"scenario": 8}),
    ],
)
def test_they_match_combats_fought_with_real_dice(armies, setting):
    arena = Arena(armies, **setting)
    arena.march("B2", "C3")
    survivors = []
    for trial in range(TRIALS):
        match = arena.match.clone()
        match.game.chance.counter = 1000 * trial
        match.play(0, "done")
        while (decision := match.decisions[0]).question in ("assault", "losses"):
            match.play(decision.seat, "to_the_end")
        survivors.append(sum(match.game.sides[0].armies.get("C3", ())))
    odds = odds_at(arena, "C3")
    assert 0.03 < odds.wins < 0.97, "A foregone combat would show little"
    assert mean(map(bool, survivors)) == pytest.approx(odds.wins, abs=0.07)
    assert mean(survivors) == pytest.approx(odds.own_units, abs=0.25)
