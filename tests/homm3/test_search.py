"""`search` in positions with an evident best choice, and the sketches that it judges by."""

import pytest

import tablee
from tablee.games.homm3.bot.outlook import Outlook
from tablee.games.homm3.bot.sketch import Luck, Sketch
from tablee.games.homm3.bot.stances import stance_of
from tablee.games.homm3.bot.worth import army_worth
from tests.homm3.arena import Arena


def activate(arena):
    """The bot plays seat 0's activation, while seat 1 passes."""
    bot, turn = tablee.bot("search", seed=1), arena.game.turn
    while arena.match.decisions and arena.game.turn is turn:
        arena.match.play(0, bot.choose(arena.match, 0)) if arena.decision.seat == 0 else arena.pass_once()
    return arena


def combat(army, enemy_army, **position):
    arena = Arena(army, enemy_army, dice=None, staged=False, **position)
    arena.reach("orders")
    return arena


def chance(army, enemy_army, **position):
    return Outlook().chance(combat(army, enemy_army, **position).game)


def test_it_destroys_the_last_enemy():
    arena = activate(combat("pack griffins E2", "few marksmen E9 damage=1"))
    assert arena.match.outcome.winners == (0,)


def test_of_two_like_enemies_it_destroys_the_one_that_has_yet_to_shoot():
    for waiting, spent in (("B9", "H9"), ("H9", "B9")):
        enemies = f"few zealots {waiting} damage=4, few zealots {spent} damage=4 acted"
        arena = activate(combat("pack zealots E5 damage=3", f"{enemies}, few crusaders A13"))
        assert arena.status(waiting) == "destroyed"


@pytest.mark.parametrize("face", [-1, 0, 1])
@pytest.mark.parametrize(
    ("army", "enemy_army", "dice"),
    [
        ("pack crusaders E5", "pack gorgons E6 acted", 2),
        ("few vampires E5", "pack zealots E6 acted", 1),
        ("pack marksmen E5", "pack wraiths E9 acted", 2),
    ],
)
def test_a_sketch_deals_the_damage_that_the_rules_do(army, enemy_army, dice, face):
    arena = Arena(army, enemy_army)
    game, roll = arena.game, (face + 1.5) / 3
    sketch = Sketch(game, [(unit, stance_of(game, unit)) for unit in game.units])
    sketch.play_round([Luck(roll, roll, allure=1, mood=0)] * 2)
    arena.attack(enemy_army.split()[2], *[face] * dice)
    assert sketch.worths() == pytest.approx([army_worth(game, 0), army_worth(game, 1)])


def test_a_unit_a_card_and_the_enemys_wounds_each_raise_the_chance():
    army, enemies = "pack crusaders E3", "pack gorgons E11"
    even = chance(army, enemies)
    assert chance(f"{army}, few halberdiers A1", enemies) > even
    assert chance(army, enemies, hand="attack") > even > chance(army, enemies, enemy_hand="attack")
    assert chance(army, f"{enemies} damage=3") > even


def test_a_shooter_stands_better_out_of_reach():
    assert chance("pack zealots E3", "pack dendroids E10") > chance("pack zealots E3", "pack dendroids E4")
