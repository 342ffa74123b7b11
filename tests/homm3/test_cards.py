"""Statistics, abilities and artifacts, and the cards that only raise a figure."""

import pytest

from tablee.games.homm3.display.effect_text import acts_in_combat
from tablee.games.homm3.rules.cards.uses import use_of
from tests.homm3.arena import PACK, Arena

BASIC, EXPERT = 0, 1
SPARE = "estates"

# Card, option, gain, cards discarded as its cost, cards drawn.
ATTACK = [
    ("attack", BASIC, 1, 0, 0),
    ("attack", EXPERT, 2, 0, 0),
    ("offense", BASIC, 1, 0, 1),
    ("offense", EXPERT, 2, 0, 1),
    ("armor_of_wonder", 0, 1, 0, 1),
    ("blackshard_of_the_dead_knight", 0, 2, 1, 0),
    ("blackshard_of_the_dead_knight", 1, 1, 0, 0),
    ("centaurs_axe", 1, 1, 0, 0),
    ("dragon_scale_armor", 0, 2, 0, 0),
    ("dragon_scale_shield", 0, 2, 0, 0),
    ("ogres_club_of_havoc", 0, 2, 1, 0),
    ("ogres_club_of_havoc", 1, 1, 0, 0),
    ("red_dragon_flame_tongue", 1, 1, 0, 0),
    ("titans_gladius", 0, 3, 1, 0),
    ("titans_gladius", 1, 2, 0, 0),
]
DEFENSE = [
    ("defense", BASIC, 1, 0, 0),
    ("defense", EXPERT, 2, 0, 0),
    ("armorer", BASIC, 1, 0, 1),
    ("armorer", EXPERT, 2, 0, 1),
    ("armor_of_wonder", 1, 1, 0, 1),
    ("dragon_scale_armor", 1, 2, 0, 0),
    ("dragon_scale_shield", 1, 2, 0, 0),
    ("red_dragon_flame_tongue", 0, 1, 0, 0),
    ("sentinels_shield", 0, 3, 1, 0),
    ("sentinels_shield", 1, 2, 0, 0),
    ("shield_of_the_dwarven_lords", 1, 1, 0, 0),
    ("shield_of_the_yawning_dead", 0, 2, 1, 0),
    ("shield_of_the_yawning_dead", 1, 1, 0, 0),
    ("targ_of_the_rampaging_ogre", 1, 1, 0, 0),
    ("mephala_1", 0, 2, 0, 0),
    ("mephala_4", 0, 3, 0, 0),
    ("mephala_6", 0, 4, 0, 0),
]
POWER = [
    ("power", BASIC, 1, 0, 0),
    ("power", EXPERT, 2, 0, 0),
    ("sorcery", BASIC, 1, 0, 1),
    ("sorcery", EXPERT, 2, 0, 1),
    ("breastplate_of_petrified_wood", 1, 1, 0, 0),
    ("dragon_wing_tabard", 1, 1, 0, 0),
    ("rib_cage", 1, 1, 0, 0),
    ("titans_cuirass", 0, 4, 1, 0),
    ("titans_cuirass", 1, 2, 0, 0),
    ("tunic_of_the_cyclops_king", 0, 1, 0, 1),
    ("tunic_of_the_cyclops_king", 1, 2, 0, 0),
    ("zydar_1", 1, 1, 0, 0),
    ("zydar_4", 1, 2, 0, 0),
    ("zydar_6", 1, 2, 0, 0),
]
# The options that have no use in a combat.
IDLE = {
    **dict.fromkeys(
        (
            "diplomacy",
            "estates",
            "logistics",
            "necromancy",
            "wisdom",
            "endless_bag_of_gold",
            "endless_sack_of_gold",
            "everflowing_crystal_cloak",
            "everpouring_vial_of_mercury",
            "head_of_legion",
            "inexhaustible_cart_of_lumber",
            "legs_of_legion",
            "loins_of_legion",
        ),
        (0, 1),
    ),
    **dict.fromkeys(("luck", "angel_wings", "speculum", "town_portal", "gelu_4"), (0,)),
}

each_option = "card, option, gain, cost, drawn"


def assert_paid(arena, card, option, cost, drawn, seat=0):
    """A cost of one takes the only spare card unasked."""
    is_expert = option == EXPERT and PACK.cards[card].kind in ("statistic", "ability")
    assert arena.game.players[seat].expert_uses == 3 - is_expert
    assert arena.cards(seat=seat).split() == [SPARE] * (1 - cost) + ["wisdom"] * drawn
    assert card in arena.cards("discard", seat).split()


@pytest.mark.rule("H-11", "H-28")
@pytest.mark.parametrize(each_option, ATTACK)
def test_attack_gains(card, option, gain, cost, drawn):
    arena = Arena("few zealots E2", "few unicorns E6", hand=f"{card} {SPARE}", deck="wisdom wisdom")
    arena.declare("unicorns", 0)
    arena.play(card, option)
    arena.settle()
    assert arena.hits() == [3 + gain - 1]
    assert_paid(arena, card, option, cost, drawn)


@pytest.mark.rule("H-11", "H-28")
@pytest.mark.parametrize(each_option, DEFENSE)
def test_defense_gains(card, option, gain, cost, drawn):
    arena = Arena(
        "pack titans E2", "few unicorns E6", enemy_hand=f"{card} {SPARE}", enemy_deck="wisdom wisdom"
    )
    arena.declare("unicorns", 0)
    arena.play(card, option, at="attack", seat=1)
    arena.settle()
    assert arena.hits() == [6 - 1 - gain]
    assert_paid(arena, card, option, cost, drawn, seat=1)


@pytest.mark.rule("H-11", "H-12")
@pytest.mark.parametrize(each_option, POWER)
def test_power_gains(card, option, gain, cost, drawn):
    arena = Arena("few zealots E2", "few hydras E6", hand=f"magic_arrow {card} {SPARE}", deck="wisdom wisdom")
    arena.cast("magic_arrow", "hydras")
    arena.play(card, option)
    arena.settle()
    assert (arena.events("cast")[0].args["power"], arena["hydras"].damage) == (gain, min(3, 1 + gain))
    assert_paid(arena, card, option, cost, drawn)


@pytest.mark.rule("H-74")
def test_which_options_have_no_use_in_a_combat():
    options = [(id, n, effect) for id, card in PACK.cards.items() for n, effect in enumerate(card.options)]
    expected = {(id, n) for id, numbers in IDLE.items() for n in numbers}
    assert {(id, n) for id, n, effect in options if use_of(effect) is None} == expected
    assert {(id, n) for id, n, effect in options if not acts_in_combat(effect)} == expected


@pytest.mark.rule("H-10", "H-74")
def test_such_options_are_never_offered():
    hand = " ".join(card for card, options in IDLE.items() if len(options) == len(PACK.cards[card].options))
    arena = Arena("few zealots E2", "few hydras E6", hand=hand, deck="attack", heroes=("sandro", "mutare"))
    assert not arena.offered("play")
    arena.declare("hydras")
    assert [choice.id for choice in arena.decision.choices] == ["pass"]


@pytest.mark.rule("H-11")
def test_the_expert_effect_needs_a_use_left_and_an_artifact_does_not():
    arena = Arena("few zealots E2", "few hydras E6", hand="attack titans_gladius", expert_uses=0)
    arena.declare("hydras")
    assert {(choice.name, choice.index) for choice in arena.offered("play")} == {
        ("attack", BASIC),
        ("titans_gladius", 0),
        ("titans_gladius", 1),
    }


@pytest.mark.rule("H-14")
def test_a_discard_cost_must_be_paid_in_full():
    arena = Arena("few zealots E2", "few hydras E6", hand=f"charm_of_mana {SPARE}", deck="attack")
    arena.settle()
    assert [choice.index for choice in arena.offered("play")] == [1]


@pytest.mark.parametrize(("discarded", "hand"), [("haste", "wisdom"), (SPARE, "")])
def test_the_blackshard_draws_if_its_cost_was_a_spell(discarded, hand):
    arena = Arena(
        "few zealots E2", "few hydras E6", hand=f"blackshard_of_the_dead_knight {discarded}", deck="wisdom"
    )
    arena.declare("hydras", 0)
    arena.play("blackshard_of_the_dead_knight", 0)
    arena.settle()
    assert arena.cards() == hand


def test_the_targ_costs_two_cards_and_returns_to_hand():
    targ = "targ_of_the_rampaging_ogre"
    arena = Arena("pack titans E2", "few unicorns E6", enemy_hand=f"{targ} luck {SPARE}")
    arena.declare("unicorns", 0)
    arena.play(targ, 0)
    arena.discard("luck")
    arena.settle()
    assert (arena.hits(), arena.cards(seat=1), arena.cards("discard", 1)) == ([3], targ, "estates luck")


@pytest.mark.parametrize(("option", "hand", "damage"), [(0, "hand", 5 + 2), (1, "enemy_hand", 5 - 2)])
def test_the_sword_of_judgement_gives_one_for_each_discard(option, hand, damage):
    arena = Arena("pack titans E2", "few unicorns E6", **{hand: f"sword_of_judgement luck wisdom {SPARE}"})
    arena.declare("unicorns", 0)
    arena.play("sword_of_judgement", option)
    arena.discard("luck", "wisdom")
    arena.choose("done")
    arena.settle()
    assert arena.hits() == [damage]


@pytest.mark.parametrize(("die", "damage"), [(-1, 2), (0, 5), (+1, 8)])
def test_the_centaurs_axe_triples_the_die(die, damage):
    arena = Arena("pack titans E2", "few unicorns E6", hand="centaurs_axe")
    arena.declare("unicorns", die)
    arena.play("centaurs_axe", 0)
    assert arena.hits() == [damage]


@pytest.mark.rule("H-26")
@pytest.mark.parametrize(("die", "hand"), [(+1, "enemy_hand"), (-1, "hand")])
def test_the_dwarven_shield_ignores_a_rolled_die(die, hand):
    arena = Arena("pack titans E2", "few unicorns E6", **{hand: "shield_of_the_dwarven_lords"})
    arena.declare("unicorns", die)
    arena.play("shield_of_the_dwarven_lords", 0, at="rolled")
    assert arena.hits() == [5]


def test_the_dwarven_shield_ignores_what_the_die_would_trigger():
    arena = Arena("few basilisks E5", "few hydras E6 retaliated", enemy_hand="shield_of_the_dwarven_lords")
    arena.declare("hydras", -1)
    arena.play("shield_of_the_dwarven_lords", 0, at="rolled")
    assert (arena.hits(), arena["hydras"].paralysed) == ([1], False)


@pytest.mark.parametrize(("before", "after"), [(5, 2), (2, 0)])
def test_the_vial_of_lifeblood_heals_three(before, after):
    arena = Arena(f"few hydras E2 damage={before}", "few gnolls E6", hand="vial_of_lifeblood")
    arena.play("vial_of_lifeblood", 0)
    assert arena["hydras"].damage == after


def test_the_vial_of_lifeblood_adds_one_health():
    arena = Arena("few marksmen E2", "few marksmen E6", hand="vial_of_lifeblood")
    arena.play("vial_of_lifeblood", 1)
    arena.activate("E6")
    arena.attack("E2", 0)
    assert arena.status("E2") == "few 2"


@pytest.mark.rule("H-10", "H-90")
@pytest.mark.parametrize(("option", "hits"), [(BASIC, [2, 1, 1]), (EXPERT, [2, 2, 1])])
def test_archery_lasts_one_round_or_two(option, hits):
    arena = Arena("few marksmen E2", "few unicorns E6 prayer=-7", hand="archery", deck="estates " * 4)
    arena.play("archery", option)
    for _ in hits:
        arena.activate("marksmen")
        arena.attack("unicorns", 0)
        arena.next_round()
    assert arena.hits() == hits


def test_archery_helps_every_shot_of_own_shooters_but_not_at_point_blank():
    arena = Arena(
        "pack marksmen E2, few zealots A5",
        "few unicorns E6, few liches A6 retaliated, few elves E7",
        hand="archery",
    )
    arena.play("archery")
    arena.attack("unicorns", 0, 0)
    arena.activate("zealots")
    arena.attack("liches", 0, 0)
    arena.activate("elves")
    arena.attack("marksmen", 0)
    assert arena.hits() == [2, 2, 2, 2]


@pytest.mark.rule("H-82")
@pytest.mark.parametrize(
    ("unit", "option", "farthest"),
    [("marksmen", BASIC, "E5"), ("marksmen", EXPERT, "E6"), ("halberdiers", EXPERT, "E5")],
)
def test_expert_archery_adds_initiative_to_shooters(unit, option, farthest):
    arena = Arena(f"few {unit} E1", "few gnolls A13", hand="archery")
    arena.play("archery", option)
    assert max(hex for hex in arena.hexes() if hex[0] == "E") == farthest


def test_expert_luck_rerolls_each_die_once_for_the_whole_combat():
    arena = Arena("few zealots E2", "few unicorns E12", hand="luck")
    arena.play("luck", EXPERT)
    arena.next_round()
    arena.activate("zealots")
    arena.declare("unicorns", -1, -1, +1, 0)
    arena.choose("change_die", index=0)
    assert [choice.index for choice in arena.offered("change_die")] == [1]
    arena.choose("change_die", index=1)
    assert arena.hits() == [2]


@pytest.mark.rule("H-76")
@pytest.mark.parametrize(("option", "moment"), [(BASIC, "opening"), (EXPERT, "orders")])
def test_tactics_swaps_two_own_units(option, moment):
    arena = Arena("few zealots E2, few griffins A1", "few gnolls A13", hand="tactics")
    arena.reach(moment)
    assert {choice.index for choice in arena.offered("play")} == {option}
    arena.play("tactics", option, on="zealots")
    assert (arena.where("zealots"), arena.where("griffins")) == ("A1", "E2")
