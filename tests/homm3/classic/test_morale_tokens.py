"""Morale by tokens."""

import pytest

from tests.homm3.classic.arenas import BattleArena, Given

pytestmark = pytest.mark.rule("H-35")


def facing(**arranged):
    arena = BattleArena("few zealots E2", "few unicorns E6", **arranged)
    arena.settle()
    return arena


def beaten(**arranged):
    """The defender, who gains 1 negative morale for it."""
    arena = BattleArena("few zealots E2", "few harpies E6", **arranged)
    arena.attack("harpies", 0)
    return arena.game.players[1]


def test_there_are_no_decks_unless_asked_for():
    assert Given("battle").game.morale_decks == {}


@pytest.mark.parametrize(("before", "after"), [(0, 1), (-1, 0), (1, 1)])
def test_a_gain_cancels_a_negative_token_and_never_gives_a_second(before, after):
    arena = facing(hand="leadership", tokens=(before, 0))
    arena.play("leadership")
    arena.settle()
    assert (arena.game.players[0].morale_token, arena.cards("morale")) == (after, "")


@pytest.mark.parametrize(("before", "after", "loses_hand"), [(0, -1, False), (1, 0, False), (-1, 0, True)])
def test_a_second_negative_token_clears_the_first_and_will_cost_the_hand(before, after, loses_hand):
    player = beaten(tokens=(0, before), enemy_hand="luck")
    assert (player.morale_token, player.loses_hand, len(player.hand)) == (after, loses_hand, 1)


def test_a_token_may_be_spent_to_make_room_for_the_next():
    arena = facing(hand="leadership", deck="luck", tokens=(1, 0))
    arena.play("leadership")
    arena.choose("token", "draw", at="room")
    assert (arena.cards(), arena.game.players[0].morale_token) == ("luck", 1)


def test_a_token_draws_a_card():
    arena = facing(deck="luck haste", tokens=(1, 0))
    arena.choose("token", "draw")
    assert (arena.cards(), arena.game.players[0].morale_token, arena.offered("token")) == ("luck", 0, [])


def test_a_token_swaps_any_number_of_cards():
    arena = facing(hand="estates wisdom attack", deck="luck haste slow", tokens=(1, 0))
    arena.choose("token", "redraw")
    arena.discard("estates", "wisdom")
    arena.choose("done")
    assert (arena.cards(), arena.cards("discard")) == ("attack haste luck", "estates wisdom")
    assert arena.game.players[0].morale_token == 0


def test_a_token_rerolls_one_of_its_owners_dice_once():
    arena = facing(tokens=(1, 1))
    arena.declare("unicorns", -1, 0)
    arena.choose("change_die", seat=0)
    assert (arena.hits(), [player.morale_token for player in arena.game.players]) == ([2], [0, 1])


def test_a_token_rerolls_a_defense_die_too():
    arena = BattleArena("few zealots E2", "few unicorns E6 defending", tokens=(0, 1))
    arena.declare("unicorns", 0, 0, +1)
    arena.choose("change_die", seat=1)
    assert arena.hits() == [1]


def test_a_negative_token_does_nothing_in_the_combat():
    arena = facing(deck="luck", tokens=(-1, 0))
    assert not arena.offered("token")
    arena.declare("unicorns", +1)
    assert (arena.hits(), arena.game.players[0].morale_token) == ([3], -1)


@pytest.mark.parametrize(("before", "after"), [(1, 0), (0, 0), (-1, -1)])
def test_ghost_dragons_take_only_a_positive_token(before, after):
    arena = BattleArena("few ghost_dragons A1", "few unicorns E6", tokens=(0, before))
    arena.settle()
    assert arena.game.players[1].morale_token == after


def test_the_hourglass_cancels_a_positive_token_and_needs_one():
    assert not facing(hand="hourglass_of_the_evil_hour").offered("play", index=0)
    arena = facing(hand="hourglass_of_the_evil_hour", tokens=(0, 1))
    arena.play("hourglass_of_the_evil_hour")
    assert arena.game.players[1].morale_token == 0


@pytest.mark.rule("H-36")
@pytest.mark.parametrize("has_decks", [False, True])
def test_the_necropolis_takes_neither_token_nor_card(has_decks):
    player = beaten(heroes=("catherine", "sandro"), decks=has_decks)
    assert (player.morale_token, player.morale) == (0, [])
