"""Unit abilities that change a strike's dice or sums."""

import pytest

from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-18")


# The ability only names the case.
@pytest.mark.parametrize(
    ("ability", "attacker", "target", "dice", "hits"),
    [
        ("reroll_once", "neutral minotaurs E5", "few hydras E6", (-1, +1, -1), [1, 3]),
        ("reroll_once", "neutral minotaurs E5", "few unicorns E6", (-1, -1, -1), [1, 2]),
        ("reroll_once", "few griffins E5", "neutral minotaurs E6", (0, -1), [0, 2]),
        ("sum_two_dice", "neutral champions E5", "few unicorns E6", (+1, +1, 0), [5, 3]),
        ("always_reroll", "neutral champions E5", "few unicorns E6", (-1, +1, -1, 0, 0), [4, 3]),
        ("always_reroll", "few unicorns E5", "neutral champions E6", (0, -1, -1, +1), [3, 4]),
        ("best_of_two", "neutral halflings E2", "few unicorns E12", (-1, +1), [2]),
        ("best_of_two_always", "neutral crusaders E5", "few gnolls E6", (-1, 0, 0), [2, 0]),
        ("best_of_two_always", "few unicorns E5", "neutral crusaders E6", (0, -1, +1), [3, 3]),
        ("no_melee_penalty", "pack zealots E5", "few unicorns E6", (+1, -1), [4, 3]),
        ("no_melee_penalty", "pack zealots E2", "few unicorns E10", (+1, -1), [2]),
        ("no_melee_penalty", "few unicorns E5", "pack zealots E6", (0, +1), [4, 4]),
        ("no_melee_penalty", "pack evil_eyes E5", "few unicorns E6", (+1, -1), [3, 3]),
        ("no_penalty", "few magi E2", "few unicorns E12", (+1,), [3]),
        ("no_penalty", "few magi E5", "few gnolls E6", (0, 0), [2, 2]),
        ("no_penalty", "few gnolls E5", "few magi E6", (0, +1, -1), [2, 1]),
        ("defense_on_faces", "few zealots E2", "pack zombies E6", (-1,), [1]),
        ("defense_on_faces", "few zealots E2", "pack zombies E6", (0,), [1]),
        ("defense_on_faces", "few zealots E2", "pack zombies E6", (+1,), [2]),
        ("defense_on_faces", "pack zombies E5", "few griffins E6", (0, +1), [2, 1]),
        ("defense_on_faces", "neutral champions E5", "neutral manticores E6", (0, +1, 0), [2, 2]),
        ("attack_on_faces", "pack dread_knights E5", "few hydras E6", (-1, 0), [2, 4]),
        ("attack_on_faces", "pack dread_knights E5", "few hydras E6", (+1, 0), [5, 4]),
        ("dread", "few dread_knights E5", "few hydras E6", (0, +1, -1), [2, 3]),
        ("dread", "few hydras E5", "few dread_knights E6", (0,), [4]),
        ("die_bonus", "pack ghost_dragons E5", "few hydras E6", (-1, 0), [4, 3]),
        ("die_bonus", "few champions E5", "pack ghost_dragons E6", (0, -1), [2, 4]),
        ("pierce", "pack manticores E5", "few hydras E6", (0, -1), [5, 4]),
        ("pierce", "pack manticores E5", "few hydras E6 defending", (0, +1, -1), [4, 4]),
        ("pierce", "few champions E5", "pack manticores E6", (0, 0), [4, 3]),
        ("hates", "neutral archangels E5", "few arch_devils E6", (0, 0), [4, 4]),
        ("hates", "neutral archangels E5", "few hydras E6", (0, 0), [2, 4]),
        ("braced", "neutral dread_knights E5", "few hydras E6", (0, 0), [2, 4]),
        ("braced", "few hydras E5", "neutral dread_knights E6", (0,), [5]),
        ("weaken_retaliation", "pack dragon_flies E5", "few crusaders E6", (0, 0), [1, 1]),
        ("ignore_own_die", "neutral mummies E5", "few unicorns E6", (), [2, 3]),
        ("enemy_die_minus", "few unicorns E5", "neutral mummies E6", (+1,), [3, 3]),
        ("no_retaliation", "few nagas E5", "few hydras E6", (0,), [2]),
        ("no_retaliation", "pack nagas E5", "few hydras E6", (0,), [3]),
        ("no_retaliation", "pack harpies E5", "few hydras E6", (+1,), [1]),
        ("no_retaliation", "few arch_devils E5", "few hydras E6", (0,), [3]),
        ("guard_aura", "few zealots E2", "few unicorns E6, neutral halberdiers E7", (0, +1), [1]),
        ("guard_aura", "few zealots E2", "few unicorns E6, neutral halberdiers E8", (0,), [2]),
        ("guard_aura", "few zealots E2", "neutral halberdiers E6", (0,), [3]),
        ("second_shot", "pack marksmen E2", "few unicorns E6", (+1, 0), [2, 1]),
        ("second_shot", "pack marksmen E2", "few unicorns E10", (+1, +1, +1, 0), [2, 1]),
        ("second_shot", "pack marksmen E2", "few magogs E6, few gnolls A1", (0,), [2]),
        ("second_shot", "pack marksmen E5", "few gnolls E6", (0, 0, -1), [1, 1]),
        ("second_shot", "pack elves E2", "few unicorns E6", (-1, -1), [1, 1]),
        ("second_shot", "pack elves E2", "few unicorns E6", (0, +1), [2, 3]),
        ("second_shot", "pack elves E2", "few unicorns E6", (+1,), [3]),
    ],
)
def test_the_damage_of_each_strike(ability, attacker, target, dice, hits):
    arena = Arena(attacker, target)
    arena.attack(target.split()[2].rstrip(","), *dice)
    assert arena.hits() == hits


def test_case_9_an_attack_ability_does_not_work_in_a_retaliation():
    arena = Arena("pack dread_knights E5", "pack champions E6")
    arena.attack("champions", 0, -1)
    assert arena.hits()[0] == 5
    arena = Arena("pack champions E6", "pack dread_knights E5")
    arena.attack("dread_knights", -1, 0)
    assert arena.hits()[1] == 4


def test_griffins_retaliate_without_limit():
    arena = Arena("few crusaders E5", "few griffins E6 retaliated")
    arena.attack("griffins", 0, +1)
    assert arena.status("crusaders") == "few 1"


def test_crusaders_may_reroll_each_zero_of_their_own_attack():
    arena = Arena("pack crusaders E5", "few unicorns E6")
    arena.declare("unicorns", 0, 0, +1, -1)
    arena.choose("change_die")
    arena.choose("change_die")
    assert arena.hits() == [4, 2]
    arena = Arena("few unicorns E6", "pack crusaders E5")
    arena.declare("crusaders", 0, 0)
    assert arena.asked == (0, "pause")


def test_champions_may_reroll_once_only_after_a_move():
    arena = Arena("pack champions E2", "few hydras E6")
    arena.move("E5")
    arena.declare("hydras", -1, 0, 0)
    arena.choose("change_die")
    assert (arena.asked, arena.hits()) == ((0, "pause"), [3, 4])
    arena.activate("champions")
    arena.declare("hydras", -1)
    assert arena.asked == (0, "pause")


def test_the_die_against_mummies_starts_at_minus_one_and_may_be_rerolled():
    arena = Arena("few zealots E2", "neutral mummies E6", morale="reroll")
    arena.declare("mummies", +1)
    arena.choose("change_die")
    assert arena.hits() == [3]


def test_minotaurs_reroll_a_minus_that_another_reroll_gave_but_only_once():
    arena = Arena("neutral minotaurs E5", "few unicorns E6 retaliated", morale="reroll")
    arena.declare("unicorns", 0, -1, -1)
    arena.choose("change_die")
    arena.settle()
    assert arena.hits() == [1]


def test_halberdiers_may_discard_after_the_roll_to_ignore_the_die():
    arena = Arena("few marksmen E2", "pack halberdiers E6", enemy_hand="estates")
    arena.declare("halberdiers", +1)
    arena.choose("react", "discard_to_ignore_die", at="rolled")
    assert (arena.hits(), arena.cards("discard", 1)) == ([1], "estates")


@pytest.mark.rule("H-26")
def test_an_ignored_die_triggers_nothing():
    arena = Arena("pack elves E2", "pack halberdiers E6", enemy_hand="estates")
    arena.declare("halberdiers", 0)
    arena.choose("react")
    arena.settle()
    assert arena.hits() == [2]
