"""Unit abilities that act as the combat starts, in an activation, or on a move."""

import pytest

from tests.homm3.arena import PACK, Arena

pytestmark = pytest.mark.rule("H-18")


@pytest.mark.parametrize(("side", "hand"), [("few", "attack"), ("pack", "")])
def test_archangels_draw_as_the_combat_starts_if_deployed_as_few(side, hand):
    assert Arena(f"{side} archangels A1", "few gnolls A13", deck="attack defense").cards() == hand


@pytest.mark.parametrize(
    ("unit", "before", "after"),
    [("few wraiths", 2, 1), ("neutral wraiths", 3, 1), ("neutral trolls", 5, 2), ("neutral trolls", 1, 0)],
)
def test_regeneration(unit, before, after):
    assert Arena(f"{unit} A1 damage={before}", "few gnolls A13")["A1"].damage == after


def test_a_pack_of_wraiths_makes_the_enemy_discard():
    arena = Arena("pack wraiths A1", "few gnolls A13", enemy_hand="estates estates")
    arena.settle()
    assert (arena.cards(seat=1), arena.cards("discard", 1)) == ("estates", "estates")


@pytest.mark.rule("H-56")
def test_ghost_dragons_make_the_enemy_return_a_positive_card_of_their_choice():
    arena = Arena("few ghost_dragons A1", "few gnolls A13", enemy_morale="reroll set_plus")
    arena.choose("return_morale", "set_plus", seat=1)
    assert arena.cards("morale", 1) == "reroll"
    assert (
        Arena("few ghost_dragons A1", "few gnolls A13", enemy_morale="falter").cards("morale", 1) == "falter"
    )


def test_enchanters_must_heal_another_friend():
    arena = Arena("neutral enchanters E2 damage=1, few hydras A1 damage=3", "few unicorns E6 damage=1")
    arena.attack("unicorns", 0)
    assert (arena.status("hydras"), arena.status("enchanters"), arena.hits()) == ("few 1", "neutral 1", [3])


def test_enchanters_with_nobody_to_heal_gain_attack_for_the_activation():
    arena = Arena("neutral enchanters E5", "few unicorns E6 retaliated")
    arena.attack("unicorns", 0, 0)
    arena.activate("unicorns")
    arena.attack("enchanters", -1, 0, 0)
    assert arena.hits() == [4, 3, 3]


@pytest.mark.parametrize(
    ("dendroids", "can_move"), [("pack dendroids E6", False), ("pack dendroids E7", True)]
)
def test_dendroids_root_an_enemy_that_begins_next_to_them(dendroids, can_move):
    assert bool(Arena("pack arch_devils E5", dendroids).hexes()) == can_move
    assert Arena(f"pack arch_devils E5, {dendroids}", "few gnolls A13").hexes()


def test_arch_devils_blink_to_any_free_hex():
    arena = Arena("pack arch_devils A1 prayer=-14", "few gnolls A13", obstacles="E7")
    assert len(arena.hexes()) == 117 - 3
    arena.move("I13")
    assert arena.where("arch_devils") == "I13"


def test_genies_may_dig_three_cards_for_a_spell_instead_of_moving_and_attacking():
    arena = Arena("few genies E5", "few gnolls E6", deck="haste attack slow bless")
    arena.choose("other", "dig_spell")
    assert {choice.id for choice in arena.decision.choices} == {"take:haste", "take:slow"}
    arena.choose("take", "slow")
    assert (arena.cards(), arena.cards("discard"), arena.asked) == ("slow", "attack haste", (0, "pause"))
    arena.activate("genies")
    arena.move("E4")
    assert not arena.offered("other")


def after_a_loss(army):
    """The Pit Lords are active, and the unit on A1 has been destroyed."""
    arena = Arena(f"pack pit_lords E5, {army}", "few zealots A6")
    assert not arena.offered("other")
    arena.activate("zealots")
    arena.attack("A1", +1)
    arena.activate("pit_lords")
    return arena


def test_pit_lords_bring_back_fallen_demons_who_act_this_round():
    arena = after_a_loss("few demons A1 damage=3")
    arena.choose("other", "summon_demons")
    assert arena.hexes("hex") == {"D5", "D6", "E4", "E6", "F5", "F6"}
    arena.choose("hex", hex="E6")
    assert (arena.where("demons"), arena.status("demons"), arena.asked) == ("E6", "few 0", (0, "pause"))
    arena.resume()
    assert (arena.game.round, arena.game.turn.unit) == (1, arena["demons"].id)


def test_demons_quicker_than_their_summoner_wait_for_the_next_round():
    arena = after_a_loss("few magogs A1")
    arena["pit_lords"].prayer = -3
    arena.choose("other", "summon_demons")
    arena.choose("hex", hex="E6")
    assert arena["demons"].acted


def test_pit_lords_flip_demons_in_play_who_keep_their_damage():
    arena = after_a_loss("few magogs A1, few demons I1 damage=2")
    arena.choose("other", "summon_demons")
    assert arena.status("demons") == "pack 2"
    arena.activate("pit_lords")
    assert not arena.offered("other")


@pytest.mark.parametrize(("hero", "result"), [("sandro", "pack 1"), ("catherine", "few 1")])
def test_necropolis_reinforces_a_bronze_unit_when_it_destroys_neutral_skeletons(hero, result):
    arena = Arena(
        "few liches E2, few zombies A1 damage=1",
        "neutral skeletons E6, few gnolls A13",
        heroes=(hero, "mutare"),
    )
    arena.attack("skeletons", 0)
    assert (arena.status("zombies"), arena.status("liches")) == (result, "few 0")


def test_the_tests_name_every_ability_but_those_of_the_map():
    """A new ability in the pack needs its test, and then its place here."""
    tested = """
        always_reroll arrow_immune attack_on_faces best_of_two best_of_two_always blink braced breath
        charge_reroll cloud dampen death_stare defense_on_faces die_bonus dig_spell dig_spell_on_attack
        discard_to_ignore_die dispel drain draw_on_faces dread enemy_die_minus enemy_discards fire_immune
        fly_back guard_aura guardian hates ignore_own_die knockback magic_dodge magic_immune may_reroll
        mend_or_attack no_melee_penalty no_penalty no_retaliation ongoing_immune ongoing_spell_immune
        opening_draw paralyse_on_faces paralysis_immune pierce poison raise_on_defeat regenerate reroll_once
        retaliation_paralyses root second_shot side_bite spell_armor spell_armor_aura spell_boost spell_tax
        splash strip_morale sum_two_dice summon_demons two_targets unlimited_retaliation weaken_retaliation
    """
    printed = {
        name for card in PACK.units.values() for side in card.sides.values() for name in side.abilities
    }
    assert printed - set(tested.split()) == {"stables_discount", "income", "extra_step", "peek"}
