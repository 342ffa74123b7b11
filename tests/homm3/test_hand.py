"""Drawing, discarding, and the cards that act on hands and decks."""

import pytest

from tests.homm3.arena import Arena


def holding(hand, **piles):
    arena = Arena("few zealots E2", "few hydras E6", hand=hand, **piles)
    arena.settle()
    return arena


@pytest.mark.rule("H-9")
@pytest.mark.parametrize(
    ("card", "option"), [("angel_wings", 1), ("breastplate_of_petrified_wood", 0), ("gelu_4", 1)]
)
def test_a_card_that_draws_one_goes_to_the_discard_pile(card, option):
    arena = holding(card, deck="attack defense")
    arena.play(card, option)
    assert (arena.cards(), arena.cards("discard"), arena.cards("deck")) == ("attack", card, "defense")


def test_the_speculum_draws_and_leaves_the_game():
    arena = holding("speculum", deck="attack defense")
    arena.play("speculum", 1)
    assert (arena.cards(), arena.cards("discard"), arena.cards("removed")) == ("attack", "", "speculum")


@pytest.mark.rule("H-9")
def test_an_empty_deck_is_rebuilt_from_the_discards():
    arena = holding("", deck="attack", discard="luck luck")
    arena.next_round()
    assert (arena.cards(), arena.cards("deck"), arena.cards("discard")) == ("attack luck", "luck", "")


@pytest.mark.rule("H-14")
def test_with_no_deck_and_no_discards_a_draw_gives_nothing_not_even_the_card_played():
    arena = holding("offense")
    arena.declare("hydras", 0)
    arena.play("offense")
    assert (arena.hits(), arena.cards(), arena.cards("discard")) == ([1], "", "offense")


@pytest.mark.rule("H-28")
@pytest.mark.parametrize(
    "card",
    ["offense", "armorer", "sorcery", "armor_of_wonder", "tunic_of_the_cyclops_king", "rion_1", "rion_4"],
)
def test_a_card_that_also_draws_may_be_played_just_for_the_draw(card):
    arena = holding(card, deck="estates wisdom")
    arena.choose("cycle", card)
    arena.attack("hydras", 0)
    assert (arena.cards(), arena.hits()) == ("estates", [0])


def test_the_charm_of_mana_discards_two_then_draws_three():
    arena = holding("charm_of_mana estates luck wisdom", deck="attack defense power haste")
    arena.play("charm_of_mana", 0)
    arena.discard("estates", "luck")
    assert arena.cards() == "attack defense power wisdom"


def test_the_charm_of_mana_draws_two_then_discards_one():
    arena = holding("charm_of_mana estates", deck="attack defense power")
    arena.play("charm_of_mana", 1)
    arena.discard("attack")
    assert arena.cards() == "defense estates"


def test_the_tabard_makes_the_enemy_lose_a_card():
    arena = holding("dragon_wing_tabard", enemy_hand="luck luck")
    arena.play("dragon_wing_tabard", 0)
    assert (arena.cards(seat=1), arena.cards("discard", 1)) == ("luck", "luck")


def test_the_rib_cage_recovers_a_spell_and_shuffles_the_other_discards_in():
    arena = holding("rib_cage", discard="attack haste slow")
    arena.play("rib_cage", 0)
    assert {choice.name for choice in arena.offered("take")} == {"haste", "slow"}
    arena.choose("take", "slow")
    assert (arena.cards(), arena.cards("deck"), arena.cards("discard")) == (
        "slow",
        "attack haste",
        "rib_cage",
    )


def test_the_shackles_draw_two_and_discard_one_of_them():
    arena = holding("shackles_of_war estates", deck="attack defense power")
    arena.play("shackles_of_war", 1)
    arena.choose("take", "defense")
    assert (arena.cards(), arena.cards("discard")) == ("defense estates", "attack shackles_of_war")


@pytest.mark.rule("H-6", "H-7", "H-51")
def test_adrienne_searches_three_in_secret_then_shuffles_her_discards_in():
    arena = holding("adrienne_4", deck="attack defense power haste", discard="luck")
    arena.play("adrienne_4")
    assert {choice.id for choice in arena.decision.choices} == {"take:attack", "take:defense", "take:power"}
    arena.choose("take", "power")
    assert (arena.cards(), arena.cards("deck")) == ("power", "attack defense haste luck")
    assert "power" not in repr(arena.match.log(1))


@pytest.mark.rule("H-7")
def test_a_search_rebuilds_a_deck_that_runs_out():
    arena = holding("adrienne_4", deck="attack", discard="haste luck")
    arena.play("adrienne_4")
    assert {choice.name for choice in arena.offered("take")} == {"attack", "haste", "luck"}


@pytest.mark.parametrize(("digs", "discards"), [(0, "solmyr_4"), (2, "defense power solmyr_4")])
def test_solmyr_turns_up_to_three_cards_and_takes_one(digs, discards):
    arena = holding("solmyr_4", deck="attack defense power haste")
    arena.play("solmyr_4")
    for _ in range(digs):
        arena.choose("dig")
    assert bool(arena.offered("dig")) == (digs < 2)
    arena.choose("take", "attack")
    assert (arena.cards(), arena.cards("discard")) == ("attack", discards)
