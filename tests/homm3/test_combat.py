"""The order of play, the end of a round and the end of the battle."""

import pytest

from tablee.engine.decisions import Outcome
from tests.homm3.arena import Arena


def one_round(arena):
    """Who activates, and who then holds the token."""
    played, current = [], None
    while True:
        arena.settle()
        current = current or arena.game.round
        if arena.game.round != current:
            return played
        if arena.decision.question == "tie":
            arena.match.play(arena.decision.seat, arena.decision.choices[0].id)
        else:
            played.append((arena.game.units[arena.game.turn.unit].card, arena.game.order.holder))
            arena.end()


@pytest.mark.rule("H-19", "H-86", "H-87", "H-88")
def test_case_13_ties_alternate_and_pass_the_token():
    arena = Arena(
        "pack griffins A1, pack crusaders C1, pack marksmen E1, few halberdiers G1",
        "few manticores A13, few harpies C13, few troglodytes E13",
        staged=False,
    )
    assert one_round(arena) == [
        ("griffins", 0),
        ("manticores", 0),
        ("crusaders", 0),
        ("harpies", 0),
        ("marksmen", 0),
        ("troglodytes", 1),
        ("halberdiers", 1),
    ]
    assert arena.game.order.holder == 0


@pytest.mark.rule("H-86", "H-88")
def test_the_token_stays_where_it_is_between_rounds():
    arena = Arena("few halberdiers A1", "few troglodytes A13", first_player=1, staged=False)
    assert one_round(arena) == [("troglodytes", 1), ("halberdiers", 1)]
    assert one_round(arena) == [("halberdiers", 0), ("troglodytes", 0)]


@pytest.mark.rule("H-87", "H-88")
def test_an_owner_orders_their_own_tied_units_and_the_token_stays():
    arena = Arena("few crusaders A1, few zealots C1", "few troglodytes A13", staged=False)
    assert (arena.asked, arena.targets("unit")) == ((0, "tie"), {"A1", "C1"})
    arena.choose("unit", on="zealots")
    assert one_round(arena) == [("zealots", 0), ("crusaders", 0), ("troglodytes", 0)]


@pytest.mark.rule("H-88")
def test_a_side_with_no_tied_unit_left_is_skipped():
    arena = Arena("few halberdiers A1", "few troglodytes A13, few gnolls C13", staged=False)
    assert one_round(arena) == [("halberdiers", 0), ("troglodytes", 0), ("gnolls", 0)]
    assert arena.game.order.holder == 1


@pytest.mark.rule("H-88")
def test_a_tie_closes_as_soon_as_another_value_is_highest():
    arena = Arena("few crusaders A1, few halberdiers C1", "few medusas A13", hand="haste power", staged=False)
    arena.cast("haste", "halberdiers", power=1)
    assert one_round(arena) == [("crusaders", 0), ("halberdiers", 1), ("medusas", 1)]


@pytest.mark.rule("H-17", "H-88")
def test_a_flip_changes_the_order_at_once():
    arena = Arena(
        "few archangels A1, few champions C1", "pack harpies A13 damage=2", hand="magic_arrow", staged=False
    )
    arena.cast("magic_arrow", "harpies")
    assert [card for card, _ in one_round(arena)] == ["archangels", "champions", "harpies"]


@pytest.mark.rule("H-82", "H-88")
def test_case_14_slowed_to_nothing_zombies_act_last_and_can_still_attack():
    arena = Arena("few dwarves E5, few vampires A1", "few zombies E6", hand="slow power power", staged=False)
    arena.cast("slow", "zombies", power=2)
    arena.end()
    arena.end()
    arena.settle()
    assert (arena.asked, arena.hexes(), arena.targets("attack")) == ((1, "orders"), set(), {"E5"})


@pytest.mark.rule("H-89", "H-90")
@pytest.mark.parametrize(("uses", "then"), [(0, 1), (1, 2), (2, 2)])
def test_case_16_each_player_draws_two_past_the_limit_and_regains_an_expert_use(uses, then):
    cards = "estates " * 6
    arena = Arena(
        "few griffins A1",
        "few gnolls A13",
        hand=cards,
        deck=cards,
        enemy_deck=cards,
        level=5,
        expert_uses=uses,
    )
    arena.next_round()
    assert [(len(player.hand), player.expert_uses) for player in arena.game.players] == [(8, then), (2, then)]


@pytest.mark.rule("H-90", "H-12", "H-25")
def test_a_new_round_brings_back_activations_retaliations_and_the_spell():
    arena = Arena("few crusaders E5", "few dendroids E6", hand="magic_arrow magic_arrow")
    arena.cast("magic_arrow", "dendroids")
    arena.attack("dendroids", -1, -1)
    arena.next_round()
    arena.cast("magic_arrow", "dendroids")
    arena.attack("dendroids", -1, -1)
    assert (arena.status("dendroids"), arena.status("crusaders")) == ("few 2", "few 2")


@pytest.mark.rule("H-90")
def test_effects_of_the_round_end_before_the_draw():
    arena = Arena("few zealots A1", "few gnolls A13", hand="archery")
    arena.play("archery")
    arena.next_round()
    assert (arena.game.ongoing, arena.cards()) == ([], "archery")


@pytest.mark.rule("H-49")
def test_the_last_enemy_unit_destroyed_is_a_victory():
    arena = Arena("few zealots A1, few griffins I1", "few skeletons A5, few magogs A6")
    arena.attack("skeletons", 0)
    assert arena.match.outcome is None
    arena.activate("zealots")
    arena.attack("magogs", 0)
    assert arena.match.outcome == Outcome((0,), (2, 0), "victory")


@pytest.mark.rule("H-49", "H-50")
def test_a_spell_can_win_at_once():
    arena = Arena("few zealots A1", "few skeletons A5", hand="lightning_bolt knowledge")
    arena.cast("lightning_bolt", "skeletons")
    arena.pass_once()
    assert arena.match.outcome.winners == (0,)


@pytest.mark.rule("H-50")
def test_both_armies_gone_to_one_card_is_a_draw():
    arena = Arena("few skeletons E5 damage=1", "few magogs E6 damage=1", hand="fireball")
    arena.cast("fireball")
    arena.choose("hex", hex="E6")
    arena.choose("hex", hex="E5")
    assert arena.match.outcome == Outcome((), (0, 0), "both_destroyed")


@pytest.mark.rule("H-50")
def test_both_armies_gone_in_one_attack_is_a_draw():
    arena = Arena("few skeletons E5", "few crusaders E6 damage=3", hand="fire_shield")
    arena.cast("fire_shield", "skeletons")
    arena.activate("crusaders")
    arena.attack("skeletons", 0)
    assert arena.match.outcome == Outcome((), (0, 0), "both_destroyed")


@pytest.mark.rule("H-50")
def test_a_battle_undecided_after_round_fifty_is_a_draw():
    arena = Arena("few griffins A1", "few gnolls A13", staged=False)
    for _ in range(2 * 50):
        arena.end()
    assert (arena.game.round, arena.match.outcome) == (50, Outcome((), (1, 1), "round_limit"))


@pytest.mark.rule("H-76")
def test_the_opening_runs_draws_then_discards_then_a_window_from_the_token_holder():
    arena = Arena(
        "few archangels A1",
        "few gnolls A13",
        deck="attack",
        morale="opening_discard",
        enemy_hand="estates",
        staged=False,
    )
    assert (arena.cards(), arena.cards("discard")) == ("", "attack")
    arena = Arena("few griffins A1", "few gnolls A13", hand="estates", enemy_hand="estates", first_player=1)
    assert arena.asked == (1, "opening")
    arena.pass_once()
    assert arena.asked == (0, "opening")
