"""The morale decks in a classic combat."""

import pytest

from tests.homm3.classic.arenas import BattleArena, Given

pytestmark = pytest.mark.rule("H-105")


def facing(**arranged):
    return BattleArena("few zealots E2", "few harpies E6", decks=True, **arranged)


def test_both_decks_are_whole_on_this_board():
    made = Given("battle", morale="decks").game.morale_decks
    assert [len(deck) for deck in made.values()] == [10, 10]
    assert {"swap_adventure", "paralyse"} < {card.face for deck in made.values() for card in deck}


def test_a_gain_draws_one_card_with_no_choice():
    arena = facing(hand="leadership", morale_decks="bonus set_plus")
    arena.play("leadership")
    assert (arena.cards("morale"), arena.game.morale_decks["positive"][-1].face) == ("bonus", "set_plus")
    assert (arena.asked, arena.game.players[0].morale_token) == ((0, "orders"), 0)


@pytest.mark.parametrize(("held", "after"), [("falter", ""), ("bonus set_plus", "bonus set_plus")])
def test_a_gain_still_cancels_a_negative_card_and_stops_at_two(held, after):
    arena = facing(enemy_hand="leadership", enemy_morale=held)
    arena.play("leadership", at="waiting")
    arena.settle()
    assert arena.cards("morale", 1) == after


@pytest.mark.parametrize(("held", "after"), [("", "falter"), ("bonus", "")])
def test_a_loss_draws_one_card_or_costs_a_positive_one(held, after):
    arena = facing(morale_decks="falter", enemy_morale=held)
    arena.attack("harpies", 0)
    assert (arena.cards("morale", 1), arena.game.players[1].morale_token) == (after, 0)


def test_an_empty_deck_gives_a_token():
    arena = facing(hand="leadership")
    arena.game.morale_decks = {"positive": [], "negative": []}
    arena.play("leadership")
    arena.attack("harpies", 0)
    assert [player.morale_token for player in arena.game.players] == [1, -1]
