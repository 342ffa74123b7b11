"""The order of play, the end of a round and the morale watch."""

import pytest

from tests.companion.homm3.field import (
    GO_ON,
    active,
    attack,
    button,
    call,
    combat,
    condition,
    finish_round,
    morale,
    mustered,
    place,
    play_on,
    unit,
)


def listed(phone):
    blocks = phone.screen().tabs[0].blocks
    return [item.title for block in blocks[:2] for item in block.items if hasattr(item, "badges")]


@pytest.mark.rule("H-86", "H-88")
def test_ties_alternate_and_pass_the_token_one_tap_for_each_unit():
    """Initiatives 9, 6, 6 and 4 against 7, 6 and 4."""
    phone = combat("champions/pack griffins crusaders/pack halberdiers", "manticores minotaurs troglodytes")
    played = []
    while not (target := phone.screen().next[0].target).startswith("end_round"):
        if active(phone):
            played.append((active(phone), phone.game.state.order.holder))
        phone.tap(target)
    assert played == [
        ("champions", 0),
        ("manticores", 0),
        ("griffins", 0),
        ("minotaurs", 0),
        ("crusaders", 0),
        ("troglodytes", 1),
        ("halberdiers", 1),
    ]
    assert phone.screen().status == "Round 1 · Token: Player 1"


def test_the_owner_picks_among_tied_units():
    phone = combat("griffins crusaders/pack", "troglodytes")
    assert [each.short for each in phone.screen().next] == ["Griffins", "Crusaders"]
    assert active(phone.tap(button(phone, "activate", "crusaders"))) == "crusaders"


@pytest.mark.rule("H-82")
def test_slow_sorts_the_order_again_in_three_taps_until_it_ends():
    phone = combat("champions halberdiers", "minotaurs")
    assert listed(phone) == ["Champions", "Minotaurs", "Halberdiers"]
    assert listed(play_on(phone, "minotaurs", "slow", 2)) == ["Champions", "Halberdiers", "Minotaurs"]
    assert listed(phone.tap("end_card:slow:0:2")) == ["Champions", "Minotaurs", "Halberdiers"]


def test_a_poisoned_and_paralysed_unit_is_seen_to_as_its_turn_comes():
    phone = combat("champions halberdiers", "minotaurs")
    phone.set(place(phone, "minotaurs", "paralysed"), True).set(place(phone, "halberdiers", "poison"), 2)
    phone.tap(button(phone, "finish", "champions"))
    assert (active(phone), condition(phone, "halberdiers")) == ("halberdiers", ("few", 1))
    assert not unit(phone, "minotaurs").paralysed


@pytest.mark.rule("H-89", "H-91")
@pytest.mark.parametrize(("scenario", "draws", "uses"), [("skirmish", [2, 2], 1), ("battle", [], 0)])
def test_only_a_duel_draws_and_regains_an_expert_use_after_a_round(scenario, draws, uses):
    phone = combat("griffins", "troglodytes", scenario).set("state.players.0.level", 5)
    finish_round(phone.set("state.players.0.spells_left", 0)).tap("end_round:1")
    player = phone.game.state.players[0]
    assert [event["n"] for event in phone.events("event.drew")] == draws
    assert (player.expert_uses, player.spells_left, phone.game.state.round) == (uses, 1, 2)


def test_a_card_for_one_round_ends_with_it():
    phone = finish_round(combat("marksmen", "troglodytes").tap("play_card:0", "archery")).tap("end_round:1")
    assert (phone.game.state.ongoing, "Archery ends." in phone.said()) == ([], True)


def test_a_combat_begun_on_paper_is_entered_midway():
    phone = combat("griffins", "minotaurs").set("state.round", 4).set("state.token", 1)
    assert phone.screen().status == "Round 4 · Token: Player 2"


@pytest.mark.rule("H-49")
def test_the_last_unit_destroyed_ends_the_combat():
    phone = play_on(combat("griffins", "troglodytes"), "troglodytes", "damage", 2).tap("conclude")
    assert (phone.game.outcome.winners, phone.screen().status) == ((0,), "Player 1 wins")


@pytest.mark.rule("H-53", "H-55")
def test_positive_morale_cancels_a_negative_card_and_stops_at_two():
    phone = combat("griffins", "troglodytes").tap("lose_morale:0", "minus_one").tap("gain_morale:0")
    assert morale(phone) == []
    phone.tap("gain_morale:0", "bonus").tap("gain_morale:0", "reroll").tap("gain_morale:0")
    assert morale(phone) == ["bonus", "reroll"]
    assert morale(phone.tap("use_morale:0:bonus")) == ["reroll"]


@pytest.mark.rule("H-54", "H-57")
def test_a_negative_card_is_shown_until_it_interrupts_the_roll():
    phone = combat("griffins", "harpies").tap("lose_morale:0", "reroll_plus")
    assert "negative morale to come" in phone.alerts()[0]
    attack(phone, "griffins", "harpies", (1,), (-1,), (-1,))
    assert (condition(phone, "harpies"), morale(phone), phone.alerts()) == (("few", 1), [], [])


def test_one_die_less_is_known_before_the_dice_are_asked():
    phone = call(combat("zealots", "harpies").tap("lose_morale:0", "one_die_less"), "zealots")
    assert phone.question(button(phone, "attack", "zealots", "harpies"), "far").most == 1


def test_faltering_is_rolled_for_as_the_unit_is_called():
    phone = combat("halberdiers", "minotaurs").tap("lose_morale:0", "falter")
    phone.tap(button(phone, "finish", "minotaurs"), (-1,))
    assert (unit(phone, "halberdiers").acted, morale(phone)) == (True, [])


def test_a_positive_card_is_offered_when_it_could_mend_a_roll():
    phone = combat("zealots", "harpies").tap("gain_morale:0", "set_plus")
    attack(phone, "zealots", "harpies", "near", (-1,), "change_die:morale.set_plus:0")
    assert (phone.events("keep.event.wounded")[0]["die"], morale(phone)) == (1, [])


def test_the_opening_discard_falls_due_as_the_combat_begins():
    phone = mustered("griffins", "troglodytes").tap("hold_morale:1", "opening_discard").tap("begin_combat")
    assert "Player 2 discards a card at random." in phone.said()


def test_holding_both_kinds_is_questioned():
    phone = mustered("griffins", "troglodytes").tap("hold_morale:0", "bonus")
    assert morale(phone.tap("hold_morale:0", "falter", GO_ON)) == ["bonus", "falter"]


@pytest.mark.rule("H-36")
def test_necropolis_has_no_morale_to_keep():
    assert "gain_morale:1" not in combat("griffins", "zombies", heroes=("rion", "sandro")).targets()


@pytest.mark.rule("H-35")
def test_a_classic_combat_uses_tokens_unless_told():
    assert (
        combat("griffins", "harpies", "battle").tap("gain_morale:0").game.state.players[0].morale_token == 1
    )


def test_teleport_uses_the_spell_limit_and_leaves_the_move_to_the_players():
    phone = play_on(combat("griffins", "troglodytes"), "griffins", "teleport", 0)
    assert phone.said()[-1] == "Move the figure of the Griffins to the empty hex of your choice."
    assert phone.question(f"play_on:{unit(phone, 'griffins').id}", "teleport").kind == "doubt"


def test_the_fine_order_of_steps_is_shown_as_ours():
    rulings = combat("griffins", "troglodytes").screen().tabs[0].blocks[-1].items
    assert [each.rule for each in rulings if each.ours] == ["H-23", "H-26", "H-57", "H-88"]
