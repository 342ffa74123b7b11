"""When the table asks for cards, and which of its questions deserve a prompt."""

import pytest

from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-14")


def names(arena):
    return {choice.name for choice in arena.offered("play")}


def is_worth_a_prompt(arena):
    return arena.decision.automatic_pass(despite_idle=True) is None


@pytest.mark.rule("H-51")
def test_a_seat_with_a_hand_is_asked_even_with_nothing_playable():
    arena = Arena("few champions E4", "few hydras E6", hand="estates", enemy_hand="estates")
    assert arena.reach("orders") == [(0, "opening"), (1, "opening"), (1, "waiting")]
    arena.move("E5")
    assert arena.asked == (0, "finish")
    arena.declare("hydras", 0, 0)
    assert arena.reach("pause") == [(0, "attack"), (1, "attack"), (1, "attack"), (0, "attack")]


def test_a_seat_with_no_hand_is_not():
    arena = Arena("few champions E5", "few hydras E6")
    assert arena.asked == (0, "orders")
    arena.declare("hydras", 0, 0)
    assert arena.asked == (0, "pause")


def test_sides_alternate_until_both_pass_in_a_row():
    arena = Arena("few zealots E2", "few unicorns E6", hand="attack attack", enemy_hand="defense defense")
    arena.declare("unicorns", 0)
    seats = []
    for card in (None, "defense", "attack", None, None):
        seats.append(arena.decision.seat)
        arena.play(card) if card else arena.pass_once()
    assert (seats, arena.hits()) == ([0, 1, 0, 1, 0], [2])


def test_the_waiting_side_may_answer_each_card_played_before_the_move_but_none_after():
    arena = Arena(
        "few champions E2", "few hydras E9", hand="catherine_4 catherine_6 luck", enemy_hand="estates"
    )
    arena.play("catherine_4")
    assert arena.asked == (1, "waiting")
    arena.move("E3")
    arena.play("catherine_6")
    assert arena.asked == (0, "finish")


@pytest.mark.rule("H-10")
def test_activation_and_ongoing_cards_wait_for_an_own_unit_that_has_not_attacked():
    hand = "magic_arrow haste gelu_4"
    arena = Arena(
        "few champions E4", "few hydras E6", hand=hand, enemy_hand=hand, deck="luck", enemy_deck="luck"
    )
    assert names(arena) == {"gelu_4"}
    arena.reach("waiting")
    assert names(arena) == {"gelu_4"}
    arena.move("E5")
    assert names(arena) == set(hand.split())
    arena.declare("hydras")
    assert names(arena) == {"gelu_4"}


@pytest.mark.rule("H-10")
def test_no_ordinary_instant_comes_between_the_roll_and_the_damage():
    arena = Arena(
        "few zealots E2", "few harpies E6", enemy_hand="defense gelu_4 stone_skin", enemy_deck="luck"
    )
    arena.declare("harpies", +1)
    for moment in ("rolled", "lethal"):
        arena.reach(moment)
        assert [choice.id for choice in arena.decision.choices] == ["pass"]


@pytest.mark.parametrize("card", ["gelu_4", "offense", "leadership", "prayer", "estates"])
def test_a_card_with_no_bearing_does_not_prompt_the_waiting_side(card):
    arena = Arena("few zealots E2", "few hydras E6", enemy_hand=card, enemy_deck="luck")
    arena.reach("waiting")
    assert not is_worth_a_prompt(arena)
    assert (len(arena.decision.choices) > 1) == (card != "estates")


@pytest.mark.parametrize(
    ("card", "prompts"),
    [("defense", True), ("cure", True), ("prayer", True), ("gelu_4", False), ("attack", False)],
)
def test_the_attacked_side_is_prompted_for_what_could_help(card, prompts):
    arena = Arena("few zealots E2", "few hydras E6 damage=1", enemy_hand=card, enemy_deck="luck")
    arena.declare("hydras")
    assert (arena.asked, is_worth_a_prompt(arena)) == ((1, "attack"), prompts)


def test_power_stops_prompting_at_the_spells_last_step():
    arena = Arena("few zealots E2", "few hydras E6", hand="magic_arrow power power power")
    arena.cast("magic_arrow", "hydras", power=1)
    assert is_worth_a_prompt(arena)
    arena.play("power")
    assert (arena.asked, is_worth_a_prompt(arena)) == ((0, "power"), False)


def test_cards_played_in_an_attack_cannot_be_drawn_again_in_it():
    arena = Arena("few zealots E2", "few hydras E6", hand="attack offense")
    arena.declare("hydras", 0)
    arena.play("attack")
    arena.play("offense")
    assert (arena.hits(), arena.cards(), arena.cards("discard")) == ([2], "", "attack offense")


def test_two_cards_that_draw_each_other_stop_at_thirty_plays_in_an_activation():
    arena = Arena("few zealots E2", "few hydras E6", hand="gelu_4", deck="gelu_4")
    for _ in range(30):
        arena.play("gelu_4", 1, at="orders")
    assert not arena.offered("play")
    arena.activate("zealots")
    assert arena.offered("play")
