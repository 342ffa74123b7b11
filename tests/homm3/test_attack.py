"""Attacks, damage, shots and retaliations."""

import pytest

from tablee.games.homm3.rules.clash import face_odds, new_clash
from tests.homm3.arena import Arena


@pytest.mark.rule("H-24")
@pytest.mark.parametrize(
    ("target", "die", "damage"),
    [("unicorns", -1, 2), ("unicorns", 0, 3), ("unicorns", 1, 4), ("hydras", -1, 0)],
)
def test_damage_is_attack_plus_die_minus_defense(target, die, damage):
    arena = Arena("few vampires E5", f"few {target} E6")
    arena.attack(target, die)
    assert arena.status(target) == f"few {damage}"


@pytest.mark.rule("H-24")
def test_damage_is_never_negative():
    arena = Arena("few marksmen E2", "few hydras E6 damage=3")
    arena.attack("hydras", -1)
    assert arena.status("hydras") == "few 3"


@pytest.mark.rule("H-16")
def test_case_4_damage_carries_through_both_sides():
    arena = Arena("pack crusaders E5", "pack skeletons E6, few liches A13")
    arena.attack("skeletons", +1)
    assert (arena.hits(), arena.status("skeletons")) == ([4], "destroyed")


@pytest.mark.rule("H-16", "H-25", "H-26")
def test_case_5_the_reply_uses_the_side_now_showing():
    arena = Arena("few minotaurs E5", "pack halberdiers E6")
    arena.attack("halberdiers", 0, +1)
    assert (arena.status("halberdiers"), arena.status("minotaurs")) == ("few 1", "few 1")


@pytest.mark.rule("H-16")
def test_damage_adds_up_and_defense_does_not_stop_a_spell():
    arena = Arena("few griffins A1", "pack hydras E6 damage=9 defending", hand="lightning_bolt")
    arena.cast("lightning_bolt", "hydras")
    assert arena.status("hydras") == "few 1"


@pytest.mark.rule("H-17")
def test_a_flip_keeps_tokens_cards_and_marks():
    arena = Arena(
        "few zealots E2", "pack zombies E6 damage=2 defending poison=2 acted retaliated", hand="slow"
    )
    arena.cast("slow", "zombies")
    arena.attack("zombies", -1, 0)
    unit = arena["zombies"]
    assert (arena.status("zombies"), arena.cards("table")) == ("few 0", "slow")
    assert (unit.defending, unit.poison, unit.acted, unit.retaliated) == (True, 2, True, True)


@pytest.mark.rule("H-17")
def test_a_flip_changes_the_type_and_abilities_at_once():
    arena = Arena("pack gremlins E2 damage=1 poison=1", "few gnolls E6")
    assert not arena.offered("attack")
    arena = Arena("few champions E5", "pack medusas E6 damage=1")
    arena.attack("medusas", -1, +1, 0, +1)
    # The Few side has the penalty, and paralyses only on a 0.
    assert (arena.hits(), arena["champions"].paralysed) == ([3, 1], False)


@pytest.mark.rule("H-17")
def test_a_health_bonus_counts_on_each_side_and_healing_never_flips_back():
    arena = Arena("pack skeletons E5", "few nagas E6", hand="tamika_4 cure power power")
    arena.play("tamika_4", on="skeletons")
    arena.activate("nagas")
    arena.attack("skeletons", +1)
    assert arena.status("skeletons") == "few 2"
    arena.activate("skeletons")
    arena.cast("cure", "skeletons", power=2)
    arena.choose("decline")
    assert arena.status("skeletons") == "few 0"


@pytest.mark.rule("H-83", "H-21")
@pytest.mark.parametrize(("hex", "dice", "result"), [("E9", (0,), "destroyed"), ("E10", (+1, -1), "few 2")])
def test_case_6_a_shot_has_the_penalty_from_eight_hexes(hex, dice, result):
    arena = Arena("few zealots E2", f"few wraiths {hex}, few zombies E5", obstacles="E7")
    arena.attack("wraiths", *dice)
    assert arena.status("wraiths") == result


@pytest.mark.rule("H-21", "H-83")
def test_case_7_an_engaged_shooter_attacks_only_its_neighbour_with_the_penalty():
    arena = Arena("few evil_eyes E5", "few griffins E6, few marksmen E9")
    assert arena.targets("attack") == {"E6"}
    arena.attack("griffins", +1, 0, -1)
    assert (arena.status("griffins"), arena.status("evil_eyes")) == ("few 3", "few 1")


@pytest.mark.rule("H-83")
@pytest.mark.parametrize("hex", ["E3", "D6"])
def test_case_7_a_shooter_that_moves_cannot_attack(hex):
    arena = Arena("few evil_eyes E5", "few griffins E6, few marksmen E9")
    arena.move(hex)
    assert not arena.offered("attack")


@pytest.mark.rule("H-25")
def test_a_unit_retaliates_once_a_round_even_unhurt_and_is_not_answered():
    arena = Arena("few halberdiers E5, few gnolls E7", "few crusaders E6")
    arena.attack("crusaders", 0, -1)
    arena.activate("gnolls")
    arena.attack("crusaders", +1)
    assert arena.hits() == [0, 1, 1]


@pytest.mark.rule("H-25", "H-28")
def test_a_retaliation_has_its_own_cards():
    arena = Arena("few hydras E5", "few champions E6", hand="attack defense", enemy_hand="attack defense")
    arena.activate("champions")
    arena.declare("hydras", 0, 0)
    arena.play("attack", seat=1)
    arena.play("defense", seat=0)
    arena.play("attack", 1, seat=0)
    arena.play("defense", seat=1)
    arena.settle()
    assert arena.hits() == [5 + 1 - 3 - 1, 6 + 2 - 2 - 1]


@pytest.mark.rule("H-26")
def test_a_shooter_retaliates_with_the_penalty():
    arena = Arena("few griffins E5", "few zealots E6")
    arena.attack("zealots", 0, +1, -1)
    assert arena.status("griffins") == "few 2"


@pytest.mark.rule("H-28")
def test_case_8_a_bonus_does_not_last_for_the_second_shot():
    arena = Arena("pack marksmen E2", "few harpies E7", hand="attack")
    arena.declare("harpies", -1, -1)
    arena.play("attack")
    arena.settle()
    assert (arena.hits(), arena.status("harpies")) == ([2, 1], "destroyed")


@pytest.mark.rule("H-29")
def test_instant_and_ongoing_changes_all_add_up():
    arena = Arena("few marksmen E2", "few hydras E7", hand="archery archery attack attack titans_gladius")
    arena.play("archery")
    arena.play("archery")
    arena.declare("hydras", 0)
    arena.play("attack")
    arena.play("attack", 1)
    arena.play("titans_gladius", 1)
    arena.settle()
    assert arena.hits() == [2 + 1 + 1 + 1 + 2 + 2 - 3]


@pytest.mark.rule("H-27")
def test_attack_stops_at_zero_before_the_die_is_added():
    arena = Arena("few marksmen E2", "few griffins E7", enemy_hand="weakness power power")
    arena.declare("griffins", +1)
    arena.cast("weakness", power=2)
    arena.settle()
    assert arena.hits() == [1]


@pytest.mark.rule("H-27")
def test_defense_stops_at_zero():
    arena = Arena("few marksmen E2", "few zealots E7", hand="curse power power")
    arena.declare("zealots", 0)
    arena.cast("curse", power=2)
    arena.settle()
    assert arena.hits() == [2]


@pytest.mark.rule("H-27")
@pytest.mark.parametrize(("die", "damage"), [(-1, 1), (0, 2), (+1, 2)])
def test_case_10_zombies_read_the_die(die, damage):
    arena = Arena("few zealots E2", "few zombies E7")
    arena.attack("zombies", die)
    assert arena.hits() == [damage]


@pytest.mark.rule("H-27")
@pytest.mark.parametrize(
    ("unit", "dice", "reply"), [("few zealots", (+1, 0), 1), ("neutral crusaders", (+1,), 2)]
)
def test_two_lowers_are_two_dice_and_lower_with_higher_is_one(unit, dice, reply):
    arena = Arena("few dread_knights E5", f"{unit} E6")
    arena.attack("E6", -1, *dice)
    assert arena.hits()[1] == reply


@pytest.mark.rule("H-27")
def test_a_reroll_changes_one_die_before_the_lower_is_kept():
    arena = Arena("few zealots E2", "few unicorns E12", morale="reroll")
    arena.declare("unicorns", 0, -1, +1)
    arena.choose("change_die", index=1)
    assert arena.hits() == [3 + 0 - 1]


@pytest.mark.rule("H-27")
def test_abilities_read_the_face_before_anything_is_added_or_tripled():
    arena = Arena("pack ghost_dragons E5", "few zombies E6", hand="centaurs_axe")
    arena.declare("zombies", 0)
    arena.play("centaurs_axe")
    assert arena.hits() == [7 + 3 * (0 + 1) - 1]


@pytest.mark.rule("H-26", "H-57")
def test_the_order_before_the_damage():
    arena = Arena(
        "pack crusaders E5",
        "pack halberdiers E6 defending, few gnolls A13",
        hand="estates",
        enemy_hand="estates",
        morale="reroll_plus",
    )
    arena.declare("halberdiers")
    assert arena.asked == (0, "attack")
    arena.pass_once()
    assert arena.asked == (1, "attack")
    arena.roll(+1, 0)
    arena.pass_once()
    assert (arena.asked, arena.game.roll.faces, arena.cards("morale")) == ((0, "dice"), (0,), "")
    arena.roll(+1)
    arena.choose("change_die")
    assert arena.asked == (1, "rolled")
    arena.roll(0)
    arena.pass_once()
    assert (arena.asked, arena.status("halberdiers")) == ((1, "lethal"), "pack 0")
    arena.pass_once()
    assert arena.hits() == [4 + 1 - 1]


@pytest.mark.rule("H-26", "H-33")
def test_the_order_after_the_damage():
    arena = Arena("few crusaders D6, few champions E6 paralysed", "pack liches E5", hand="fire_shield")
    arena.cast("fire_shield", "champions")
    arena.activate("liches")
    arena.declare("champions", 0, 0, 0, 0, -1, -1)
    arena.choose("unit", on="crusaders")
    arena.settle()
    events = arena.events("hit", "paralysis_lifted", "harmed")
    assert [(event.key, arena.game.units[event.args["unit"]].card) for event in events] == [
        ("hit", "liches"),
        ("paralysis_lifted", "champions"),
        ("harmed", "liches"),
        ("hit", "liches"),
        ("hit", "champions"),
        ("hit", "crusaders"),
    ]


@pytest.mark.rule("H-26")
def test_an_attacker_destroyed_by_the_first_reply_takes_no_second():
    arena = Arena("neutral liches E5 damage=5, few zombies A1", "few champions E6, few crusaders D6")
    arena.declare("champions", 0, 0, 0, 0, 0)
    arena.choose("unit", on="crusaders")
    assert (arena.status("liches"), arena["crusaders"].retaliated) == ("destroyed", False)


@pytest.mark.rule("H-1", "H-21", "H-27")
@pytest.mark.parametrize(
    ("attacker", "target", "kind", "ninths"),
    [
        ("few crusaders E5", "few gnolls E6", "attack", {-1: 3, 0: 3, 1: 3}),
        ("few zealots E5", "few gnolls E6", "attack", {-1: 5, 0: 3, 1: 1}),
        ("few zealots E2", "few gnolls E10", "attack", {-1: 5, 0: 3, 1: 1}),
        ("few gnolls E5", "few dread_knights E6", "retaliation", {-1: 5, 0: 3, 1: 1}),
        ("neutral halflings E5", "few gnolls E6", "attack", {-1: 1, 0: 3, 1: 5}),
        ("neutral halflings E5", "few gnolls E6", "retaliation", {-1: 5, 0: 3, 1: 1}),
        ("neutral crusaders E5", "few dread_knights E6", "retaliation", {-1: 3, 0: 3, 1: 3}),
        ("neutral minotaurs E5", "few gnolls E6", "attack", {-1: 1, 0: 4, 1: 4}),
        ("neutral minotaurs E5", "neutral mummies E6", "attack", {-1: 3, 0: 3, 1: 3}),
        ("few crusaders E5", "neutral mummies E6", "attack", {-1: 9}),
        ("neutral mummies E5", "few gnolls E6", "attack", {0: 9}),
        ("neutral champions E5", "few gnolls E6", "attack", {0: 2.25, 1: 4.5, 2: 2.25}),
        ("neutral champions E5", "few gnolls E6", "retaliation", {0: 4.5, 1: 4.5}),
    ],
)
def test_the_odds_of_each_result(attacker, target, kind, ninths):
    game = Arena(attacker, target).game
    odds = dict.fromkeys(ninths, 0.0)
    for faces, chance in face_odds(game, new_clash(game, *game.units, kind)).items():
        odds[sum(faces)] += 9 * chance
    assert odds == pytest.approx(ninths)
