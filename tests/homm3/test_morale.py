"""Gaining and losing morale, and each of the 20 cards."""

import pytest

from tablee.games.homm3.rules.morale import GainNegativeMorale
from tablee.kit.piles import faces
from tests.homm3.arena import PACK, Arena, StagedCombat

HOURGLASS = "hourglass_of_the_evil_hour"
NECROPOLIS = ("sandro", "catherine")


class Disheartened(StagedCombat):
    """Seat 0 first loses 2 morale, as at the Warrior's Tomb: no card of a Skirmish can go that far."""

    def start(self, game):
        return self.do(GainNegativeMorale(0), GainNegativeMorale(0), then=self.fight)

    def fight(self, game):
        return StagedCombat.start(self, game)


def shooter(morale="", target="few unicorns E6", **position):
    return Arena("few zealots E2", target, morale=morale, **position)


def bottom(arena, polarity):
    return arena.game.morale_decks[polarity][0].face


@pytest.mark.rule("H-43", "H-52")
def test_the_twenty_cards():
    def copies(polarity):
        return {id: card.copies for id, card in PACK.morale.items() if card.polarity == polarity}

    singles = ("set_plus", "bonus", "lift_paralysis", "swap_adventure", "redraw", "repeat_search")
    assert copies("positive") == {"reroll": 2, "opening_draw": 2, **dict.fromkeys(singles, 1)}
    singles = ("paralyse", "set_minus", "minus_one", "one_die_less", "search_one", "falter")
    assert copies("negative") == {"opening_discard": 2, "reroll_plus": 2, **dict.fromkeys(singles, 1)}


@pytest.mark.rule("H-51", "H-52", "H-53")
def test_a_gain_keeps_one_of_two_face_up_and_puts_the_other_under():
    arena = shooter(hand="leadership", morale_decks="bonus set_plus")
    arena.play("leadership")
    assert {choice.name for choice in arena.offered("keep_morale")} == {"bonus", "set_plus"}
    assert faces(arena.match.view(1).state.players[0].offer) == ("", "")
    arena.choose("keep_morale", "set_plus")
    assert faces(arena.match.view(1).state.players[0].morale) == ("set_plus",)
    assert (bottom(arena, "positive"), len(arena.game.morale_decks["positive"])) == ("bonus", 9)


def test_expert_leadership_also_draws_two():
    arena = shooter(hand="leadership", deck="luck wisdom estates", morale_decks="bonus set_plus")
    arena.play("leadership", 1)
    arena.choose("keep_morale", "bonus")
    assert (arena.cards(), arena.cards("morale")) == ("luck wisdom", "bonus")


@pytest.mark.rule("H-53", "H-56")
def test_a_gain_only_discards_a_negative_card_of_the_owners_choice():
    arena = shooter("set_minus minus_one", hand="leadership")
    arena.play("leadership")
    arena.choose("return_morale", "minus_one")
    assert (arena.cards("morale"), bottom(arena, "negative")) == ("set_minus", "minus_one")


@pytest.mark.rule("H-55")
def test_no_third_positive_card():
    arena = shooter("reroll set_plus", hand="leadership")
    arena.play("leadership")
    assert (arena.cards("morale"), arena.asked) == ("reroll set_plus", (0, "orders"))


@pytest.mark.rule("H-56")
def test_a_card_may_be_played_to_make_room():
    arena = shooter("reroll redraw", hand="leadership estates", morale_decks="bonus set_plus")
    arena.play("leadership", at="orders")
    arena.choose("morale", "redraw", at="room")
    arena.choose("done")
    arena.choose("keep_morale", "bonus")
    assert arena.cards("morale") == "bonus reroll"


@pytest.mark.rule("H-54")
def test_case_24_two_points_lost_cost_the_positive_card_then_draw_a_negative():
    arena = shooter("reroll", morale_decks="set_minus", combat=Disheartened)
    assert (arena.cards("morale"), bottom(arena, "positive")) == ("set_minus", "reroll")


@pytest.mark.rule("H-36")
def test_case_24_necropolis_loses_nothing():
    assert shooter(heroes=NECROPOLIS, combat=Disheartened).cards("morale") == ""


@pytest.mark.rule("H-36")
def test_necropolis_gains_nothing_but_the_draw_from_leadership():
    arena = shooter(hand=f"leadership {HOURGLASS}", deck="luck wisdom", heroes=NECROPOLIS)
    arena.settle()
    assert [choice.id for choice in arena.offered("play")] == ["play:leadership:1"]
    arena.play("leadership", 1)
    assert (arena.cards("morale"), arena.cards()) == ("", f"{HOURGLASS} luck wisdom")


@pytest.mark.rule("H-55", "H-56")
def test_negative_cards_have_no_limit_but_their_deck():
    held = "minus_one one_die_less reroll_plus reroll_plus"
    arena = shooter(held, morale_decks="search_one set_minus", combat=Disheartened)
    assert arena.cards("morale") == f"{held} search_one set_minus"
    all_but_one = "paralyse opening_discard opening_discard falter search_one"
    arena = shooter(held, enemy_morale=all_but_one, combat=Disheartened)
    assert arena.cards("morale") == f"{held} set_minus"


@pytest.mark.rule("H-54")
def test_the_hourglass_spoils_only_positive_morale():
    arena = shooter(hand=HOURGLASS, enemy_morale="reroll")
    arena.play(HOURGLASS, 0)
    assert arena.cards("morale", 1) == ""
    assert not shooter(hand=HOURGLASS).offered("play", HOURGLASS, 0)


@pytest.mark.parametrize(("die", "gains"), [(-1, False), (0, True), (+1, False)])
def test_the_hourglass_gains_morale_on_a_zero(die, gains):
    arena = shooter(hand=HOURGLASS, dice=[die])
    arena.play(HOURGLASS, 1)
    assert bool(arena.offered("keep_morale")) == gains


@pytest.mark.rule("H-52", "H-53")
@pytest.mark.parametrize(("card", "dice", "damage"), [("reroll", (-1, 0), 2), ("set_plus", (-1,), 3)])
def test_changing_a_die_after_seeing_it(card, dice, damage):
    arena = shooter(card)
    arena.declare("unicorns", *dice)
    arena.choose("change_die", f"morale.{card}")
    assert (arena.hits(), arena.cards("morale"), bottom(arena, "positive")) == ([damage], "", card)


def test_any_own_die_may_be_rerolled_but_never_the_enemys():
    arena = shooter(target="few unicorns E6 defending", enemy_morale="reroll")
    arena.declare("unicorns", +1, 0, +1)
    assert (arena.asked, arena.game.roll.purpose) == ((1, "dice"), "defense")
    arena.choose("change_die")
    assert arena.hits() == [2]


@pytest.mark.parametrize(("holder", "damage"), [("morale", 3), ("enemy_morale", 1)])
def test_the_bonus_gives_one_attack_or_defense(holder, damage):
    arena = shooter(**{holder: "bonus"})
    arena.declare("unicorns", 0)
    arena.choose("morale", "bonus")
    assert arena.hits() == [damage]


@pytest.mark.rule("H-76")
def test_the_opening_draw_is_for_the_start_of_the_combat():
    arena = shooter("opening_draw opening_draw", deck="luck wisdom")
    arena.choose("morale", "opening_draw", at="opening")
    arena.settle()
    assert (arena.cards(), arena.cards("morale"), arena.offered("morale")) == ("luck", "opening_draw", [])


@pytest.mark.rule("H-30")
def test_lifting_paralysis():
    arena = Arena(
        "few zealots E2, few griffins A1 paralysed", "few gnolls E6 paralysed", morale="lift_paralysis"
    )
    arena.choose("morale", "lift_paralysis")
    assert (arena["griffins"].paralysed, arena["gnolls"].paralysed) == (False, True)


@pytest.mark.rule("H-53")
@pytest.mark.parametrize(("answer", "question"), [("morale", "orders"), ("pass", "pause")])
def test_paralysis_may_be_lifted_just_before_it_costs_the_activation(answer, question):
    arena = Arena("few basilisks E5", "few gorgons E6", enemy_morale="lift_paralysis")
    arena.attack("gorgons", -1, 0)
    arena.resume()
    assert arena.asked == (1, "paralysed")
    arena.choose(answer)
    assert arena.decision.question == question


def test_redrawing():
    arena = shooter("redraw", hand="estates luck wisdom", deck="attack defense power")
    arena.choose("morale", "redraw")
    arena.discard("estates", "wisdom")
    arena.choose("done")
    assert arena.cards() == "attack defense luck"


def test_the_cards_for_adventure_and_shared_searches_have_no_use():
    arena = shooter("swap_adventure repeat_search", hand="adrienne_4", deck="attack defense power")
    assert not arena.offered("morale")
    arena.play("adrienne_4", at="orders")
    arena.choose("take", "power")
    assert (arena.asked, arena.offered("morale")) == ((0, "orders"), [])


@pytest.mark.rule("H-54", "H-56")
def test_the_paralysis_card_applies_at_once_to_a_unit_that_can_take_it():
    army = "few harpies A1, few medusas C1, pack troglodytes E1, few evil_eyes G1 paralysed"
    arena = Arena(army, "few gnolls A13", morale_decks="paralyse set_minus", combat=Disheartened)
    assert (arena.targets("unit"), arena.cards("morale")) == ({"A1", "C1"}, "")
    arena.choose("unit", on="medusas")
    assert (arena["medusas"].paralysed, arena.cards("morale")) == (True, "set_minus")


def test_the_paralysis_card_is_spent_for_nothing_if_none_can():
    arena = Arena(
        "pack troglodytes E1", "few gnolls A13", morale_decks="paralyse set_minus", combat=Disheartened
    )
    assert (arena["troglodytes"].paralysed, arena.cards("morale")) == (False, "set_minus")


@pytest.mark.rule("H-76")
def test_each_opening_discard_costs_a_card():
    arena = shooter("opening_discard opening_discard", hand="luck luck luck")
    assert (arena.cards(), arena.cards("morale")) == ("luck", "")


@pytest.mark.rule("H-54", "H-57")
@pytest.mark.parametrize(
    ("held", "hex", "dice", "damage", "left"),
    [
        ("set_minus", "E6", (+1,), 1, ""),
        ("set_minus", "E6", (-1,), 1, ""),
        ("minus_one", "E6", (-1,), 0, ""),
        ("reroll_plus", "E6", (0,), 2, "reroll_plus"),
        ("reroll_plus", "E6", (+1, +1), 3, ""),
        ("reroll_plus reroll_plus", "E6", (+1, 0), 2, "reroll_plus"),
        ("reroll_plus reroll_plus", "E6", (+1, +1, -1), 1, ""),
        ("one_die_less", "E6", (0,), 2, "one_die_less"),
        ("one_die_less", "E12", (+1,), 3, ""),
        ("minus_one set_minus reroll_plus one_die_less", "E12", (+1, 0), 0, ""),
    ],
)
def test_negative_cards_on_an_attack_roll(held, hex, dice, damage, left):
    arena = shooter(held, f"few unicorns {hex}")
    arena.attack("unicorns", *dice)
    assert (arena.hits(), arena.cards("morale")) == ([damage], left)


@pytest.mark.rule("H-57")
def test_the_highest_die_turns_to_minus():
    arena = Arena("neutral halflings E2", "few griffins E6", morale="set_minus")
    arena.attack("griffins", 0, +1)
    assert arena.hits() == [2]


@pytest.mark.rule("H-57")
def test_minus_one_changes_the_total_not_the_face():
    arena = shooter("minus_one", "few zombies E6")
    arena.attack("zombies", +1)
    assert arena.hits() == [3 + 1 - 1 - 2]


@pytest.mark.rule("H-57")
def test_minus_one_spoils_a_defense_die():
    arena = shooter(target="few unicorns E6 defending", enemy_morale="minus_one")
    arena.attack("unicorns", 0, +1)
    assert (arena.hits(), arena.cards("morale", 1)) == ([2], "")


@pytest.mark.rule("H-57")
def test_a_die_rolled_for_an_ability_sets_off_all_but_minus_one():
    arena = shooter(
        target="few dwarves E6", hand="magic_arrow", enemy_morale="minus_one reroll_plus", dice=[+1, 0]
    )
    arena.cast("magic_arrow", "dwarves")
    assert (arena["dwarves"].damage, arena.cards("morale", 1)) == (1, "minus_one")


def test_the_next_search_looks_at_one_card():
    arena = shooter("search_one", hand="adrienne_4", deck="attack defense power")
    arena.play("adrienne_4")
    assert (arena.cards(), arena.cards("morale")) == ("attack", "")


@pytest.mark.rule("H-23")
@pytest.mark.parametrize(
    ("die", "question", "held"), [(-1, "pause", ""), (0, "orders", "falter"), (+1, "orders", "falter")]
)
def test_wavering_stays_until_it_costs_an_activation(die, question, held):
    arena = shooter("falter", dice=[die])
    assert (arena.decision.question, arena.cards("morale")) == (question, held)


@pytest.mark.rule("H-23")
def test_wavering_is_not_rolled_for_a_paralysed_unit():
    arena = Arena("few zealots E2 paralysed", "few gnolls E6", morale="falter")
    assert (arena.asked, arena.cards("morale")) == ((0, "pause"), "falter")
