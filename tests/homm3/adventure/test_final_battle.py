"""What an Adventure carries into its battle, scrolls included."""

import pytest

from tests.homm3.adventure.journey import Journey, in_battle

EYES = {"army": "few evil_eyes"}
"""Health 3, defense 0, initiative 5."""


@pytest.mark.rule("H-68", "H-75")
@pytest.mark.parametrize(
    ("level", "hand", "expert_uses"),
    [(1, 4, 0), (2, 4, 1), (3, 5, 1), (4, 5, 2), (5, 6, 2), (6, 6, 3), (7, 7, 3)],
)
def test_stuns_are_cleared_expert_uses_refilled_and_a_hand_drawn(level, hand, expert_uses):
    journey = in_battle(army="pack griffins stunned", xp=2 * level - 2, expert_uses=0)
    assert (len(journey.player.hand), len(journey.player.deck)) == (hand, 9 - hand)
    assert (journey.army(), journey.player.expert_uses) == ("pack griffins", expert_uses)


@pytest.mark.rule("H-65", "H-75")
def test_the_deck_is_shuffled_so_that_late_gains_are_not_drawn_first():
    deck = "attack " * 20 + "haste slow bless cure"
    assert "attack" in in_battle(army="few griffins", deck=deck).cards()


@pytest.mark.rule("H-75")
def test_the_first_player_takes_the_token_even_after_an_even_last_round():
    journey = Journey(round=16, army="few halberdiers", enemy={"army": "few troglodytes"}).wait_for_battle()
    journey.reach("orders")
    assert (journey.asked, len(journey.game.obstacles)) == ((0, "orders"), 8)


@pytest.mark.rule("H-64")
def test_set_aside_cards_saved_cards_and_gold_are_worth_nothing():
    journey = in_battle(army="few griffins", deck="", aside="angel_wings estates", saved="temple")
    journey.reach("orders", 0)
    assert {choice.verb for choice in journey.decision.choices} == {"move", "defend", "end"}


@pytest.mark.rule("H-56")
def test_morale_cards_carry_into_the_battle():
    journey = in_battle(
        army="few griffins", morale="opening_draw", enemy={"morale": "opening_discard", "deck": "power"}
    )
    journey.answer("morale:opening_draw")
    assert (len(journey.player.hand), journey.cards("discard", 1)) == (5, "power")


@pytest.mark.rule("H-89")
def test_each_combat_round_ends_with_a_draw_of_two():
    journey = in_battle(army="few griffins")
    journey.end()
    journey.end()
    assert (journey.game.round, len(journey.player.hand)) == (2, 6)


@pytest.mark.rule("H-49", "H-50")
def test_destroying_the_last_enemy_wins():
    journey = in_battle(army="pack zealots", deck="", enemy=EYES)
    journey.attack("evil_eyes", 0, 0)
    assert (journey.match.outcome.winners, journey.match.outcome.ending) == ((0,), "victory")


@pytest.mark.rule("H-50")
@pytest.mark.parametrize(
    ("army", "enemy_army", "winners"), [("few griffins", "", (0,)), ("", "few harpies", (1,)), ("", "", ())]
)
def test_a_player_with_no_unit_loses_and_two_such_players_draw(army, enemy_army, winners):
    assert in_battle(army=army, enemy={"army": enemy_army}).match.outcome.winners == winners


@pytest.mark.rule("H-81")
def test_a_player_with_more_than_7_units_leaves_the_others_out():
    cards = ["troglodytes", "harpies", "evil_eyes", "medusas", "minotaurs", "manticores", "black_dragons"]
    army = ", ".join([*(f"few {card}" for card in cards), "neutral boars", "neutral peasants"])
    journey = in_battle("dungeon", army=army, enemy={"army": "few griffins"})
    journey.choose("unit", on="harpies")
    journey.choose("unit", on="peasants")
    assert [card for card in (*cards, "boars", "peasants") if not journey.where(card)] == [
        "harpies",
        "peasants",
    ]


def with_scroll(spell, deck="", army="pack marksmen", enemy=EYES, **position):
    journey = in_battle(army=army, scrolls=spell, deck=deck, enemy=enemy, **position)
    journey.reach("orders")
    return journey


@pytest.mark.rule("H-69")
def test_a_scroll_is_cast_once_at_power_0_and_then_lies_in_the_discard_pile():
    journey = with_scroll("lightning_bolt", "power knowledge")
    journey.choose("scroll", on="evil_eyes")
    assert journey.decision.question != "power"
    assert journey.choices("play") == [], "Knowledge does not call it back"
    journey.reach("orders")
    assert (journey.status("evil_eyes"), journey.cards("scrolls")) == ("few 2", "")
    assert (journey.cards("discard"), journey.cards()) == ("lightning_bolt", "knowledge power")


@pytest.mark.rule("H-12", "H-69")
@pytest.mark.parametrize("verbs", [("scroll", "play"), ("play", "scroll")])
def test_a_scroll_is_outside_the_limit_of_one_spell_a_round(verbs):
    journey = with_scroll("magic_arrow", "magic_arrow")
    for verb in verbs:
        journey.choose(verb, on="evil_eyes", at="orders")
    journey.reach("orders")
    assert journey.status("evil_eyes") == "few 2"


@pytest.mark.rule("H-69")
def test_a_scroll_is_no_power_for_another_spell():
    journey = with_scroll("haste", "magic_arrow power")
    journey.play("magic_arrow", on="evil_eyes")
    assert (journey.decision.question, journey.choices("power", "scroll")) == ("power", [])


@pytest.mark.rule("H-69")
def test_a_scroll_reaches_only_the_tier_of_power_0_whatever_the_hand():
    journey = with_scroll("blind", "power power", enemy={"army": "few evil_eyes, few medusas"})
    assert journey.targets("scroll") == {journey.where("marksmen"), journey.where("evil_eyes")}


@pytest.mark.rule("H-10", "H-69")
def test_a_scroll_keeps_its_timing_and_needs_no_hand():
    """The Evil Eyes would deal 3 to Few Marksmen, who have 2 health."""
    journey = with_scroll("resurrection lightning_bolt", army="few marksmen")
    journey.declare("marksmen", 0, 0)
    assert (journey.decision.question, journey.choices("scroll")) == ("attack", [])
    journey.choose("scroll", "resurrection", at="lethal")
    journey.reach("orders")
    assert journey.status("marksmen") == "few 0"


@pytest.mark.rule("H-69")
def test_an_ongoing_scroll_stays_on_the_table():
    journey = with_scroll("haste")
    journey.choose("scroll", on="marksmen")
    assert (journey.cards("table"), journey.cards("discard")) == ("haste", "")


@pytest.mark.rule("H-13", "H-69")
def test_a_scroll_can_be_resisted():
    journey = with_scroll("lightning_bolt", enemy={**EYES, "deck": "resistance"})
    journey.choose("scroll", on="evil_eyes")
    journey.play("resistance")
    journey.reach("orders")
    assert (journey.status("evil_eyes"), journey.cards("discard")) == ("few 0", "lightning_bolt")


@pytest.mark.rule("H-69")
def test_familiars_do_not_tax_a_scroll():
    enemy = {"town": "inferno", "army": "pack familiars"}
    journey = in_battle(army="few archangels", scrolls="haste", deck="power", enemy=enemy)
    journey.choose("scroll", on="archangels", at="orders")
    journey.reach("orders")
    assert (journey.cards("table"), journey.cards("discard")) == ("haste", "")
