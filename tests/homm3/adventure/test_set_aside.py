"""The cards that lie face up for one use, and expert uses as points."""

import pytest

from tests.homm3.adventure.journey import Journey, in_town, playing
from tests.homm3.arena import PACK

pytestmark = pytest.mark.rule("H-66", "H-67")

# What each option that can be cashed gives, by its number on the card.
CASH = {
    "estates": {0: (3, 0, 0), 1: (6, 0, 0)},
    "endless_bag_of_gold": {0: (3, 0, 0), 1: (6, 0, 0)},
    "endless_sack_of_gold": {0: (5, 0, 0), 1: (8, 0, 0)},
    "everflowing_crystal_cloak": {1: (0, 0, 1)},  # its other option needs a hand
    "everpouring_vial_of_mercury": {0: (0, 0, 1), 1: (0, 0, 2)},
    "inexhaustible_cart_of_lumber": {0: (0, 2, 0), 1: (0, 4, 0)},
    "head_of_legion": {1: (3, 0, 0)},
    "legs_of_legion": {1: (2, 0, 0)},
    "loins_of_legion": {1: (2, 0, 0)},
}
DISCOUNTS = {"head_of_legion": 6, "legs_of_legion": 4, "loins_of_legion": 5}
SET_ASIDE = [*CASH, "angel_wings", "necromancy", "wisdom"]


def test_every_set_aside_card_of_the_pack_is_listed_here():
    assert {id for id, card in PACK.cards.items() if card.adventure == "set_aside"} == set(SET_ASIDE)


@pytest.mark.rule("H-65")
@pytest.mark.parametrize("card", SET_ASIDE)
def test_such_a_card_is_set_aside_when_gained_and_offers_only_what_needs_no_hand(card):
    if card in ("estates", "necromancy", "wisdom"):
        journey = playing("scholar", "necropolis", dice=[0], discards=card, deck="", xp=2)
    else:
        journey = playing("corpse", discards=card, deck="", xp=2)
    journey.answer(f"take_discard:{card}")
    assert (journey.held("aside"), journey.cards("deck")) == (card, "")
    choices = [id for id in journey.choices() if card in id]
    assert choices == [f"cash:{card}:{option}" for option in CASH.get(card, ())]


@pytest.mark.parametrize(("card", "option"), [(card, option) for card in CASH for option in CASH[card]])
def test_a_card_is_cashed_once_and_leaves_the_game(card, option):
    journey = in_town(aside=card, stock=(0, 0, 0), xp=2)
    journey.answer(f"cash:{card}:{option}")
    assert (journey.stock(), journey.held("aside"), journey.cards("removed")) == (
        CASH[card][option],
        "",
        card,
    )
    assert journey.player.expert_uses == ((card, option) != ("estates", 1))


@pytest.mark.rule("H-68")
def test_an_expert_use_does_not_come_back_in_a_later_round():
    journey = in_town(aside="estates estates", xp=2)
    journey.answer("cash:estates:1")
    assert journey.wait_for("turn", round=3).choices("cash") == ["cash:estates:0"]


@pytest.mark.parametrize(("card", "discount"), DISCOUNTS.items())
@pytest.mark.parametrize(("purchase", "price"), [("recruit:zealots", 8), ("reinforce:u0", 10)])
def test_a_legion_artifact_takes_gold_off_one_purchase(card, discount, purchase, price):
    journey = in_town(aside=card, built="holy_grounds citadel", army="few crusaders")
    journey.answer(purchase)
    assert journey.choices() == [f"discount:{card}:0", "pay"]
    journey.answer(f"discount:{card}:0")
    assert (journey.stock()[0], journey.cards("removed")) == (15 - price + discount, card)


def test_a_discount_may_be_kept_for_later_and_never_pays_out():
    journey = in_town(aside="head_of_legion", built="towers")
    journey.answer("recruit:griffins", "pay", "recruit:halberdiers", "discount:head_of_legion:0")
    assert journey.stock() == (11, 3, 1)


def test_discounts_add_up_and_bring_a_unit_within_reach_but_leave_its_valuables():
    position = {"aside": "head_of_legion legs_of_legion", "built": "glory_of_erathia"}
    assert in_town(stock=(9, 0, 1), **position).choices("recruit") == ["recruit:champions"]
    assert in_town(stock=(10, 0, 0), **position).choices("recruit") == ["recruit:champions"]
    journey = in_town(stock=(10, 0, 1), **position)
    journey.answer("recruit:archangels", "discount:legs_of_legion:0")
    assert (journey.army(), journey.stock(), journey.held("aside")) == ("few archangels", (0, 0, 0), "")


def test_a_starting_wisdom_is_set_aside_during_the_set_up():
    journey = Journey(hero="rion")
    assert journey.held("aside") == "wisdom"
    assert journey.cards("deck") == "attack knowledge knowledge magic_arrow magic_arrow power power rion_1"


@pytest.mark.rule("H-41", "H-68")
@pytest.mark.parametrize(("option", "shown", "expert_uses"), [(0, 3, 1), (1, 4, 0)])
def test_wisdom_makes_one_purchase_2_gold_cheaper_and_deeper(option, shown, expert_uses):
    journey = in_town(
        hero="rion", built="mage_guild", stock=(4, 0, 0), xp=2, on_top="haste slow bless cure blind"
    )
    assert journey.choices("spell_book") == ["spell_book:wisdom:0", "spell_book:wisdom:1"]
    journey.answer(f"spell_book:wisdom:{option}", "look")
    assert (len(journey.choices()), journey.player.expert_uses) == (shown, expert_uses)
    assert (journey.stock(), journey.cards("removed")) == ((0, 0, 0), "wisdom")


def after_a_fight(*dice, town="necropolis", army="few liches, few dread_knights", xp=2, **position):
    journey = playing("cyclops_stockpile", town, army=army, dice=dice, aside="necromancy", xp=xp, **position)
    journey.answer("level:1")
    return journey


@pytest.mark.rule("H-8", "H-40", "H-68")
@pytest.mark.parametrize(
    ("answer", "army", "stock", "expert_uses"),
    [
        ("raise_dead:necromancy:0:u0", "pack liches, few dread_knights", (15 - 7, 8, 2), 1),
        ("raise_dead:necromancy:1:u1", "few liches, pack dread_knights", (15 - 10, 8, 1), 0),
    ],
)
def test_necromancy_reinforces_at_half_the_gold_after_a_won_combat(answer, army, stock, expert_uses):
    journey = after_a_fight(0, 0)
    assert "raise_dead:necromancy:0:u1" not in journey.choices()
    journey.answer(answer)
    assert (journey.army(), journey.stock(), journey.player.expert_uses) == (army, stock, expert_uses)
    assert (journey.cards("removed"), journey.asked) == ("necromancy", (0, "turn"))


def test_necromancy_rounds_down_and_its_expert_use_needs_a_point():
    journey = after_a_fight(1, 0, army="few skeletons, few dread_knights", xp=0)
    assert journey.choices() == ["raise_dead:necromancy:0:u0", "decline"]
    journey.answer("raise_dead:necromancy:0:u0")
    assert journey.stock()[0] == 14


def test_two_necromancy_cards_may_follow_one_combat():
    army = "few liches, few vampires"
    journey = playing(
        "cyclops_stockpile", "necropolis", army=army, dice=(0, 0), aside="necromancy necromancy"
    )
    journey.answer("level:0", "raise_dead:necromancy:0:u0", "raise_dead:necromancy:0:u1")
    assert (journey.army(), journey.stock()[0]) == ("pack liches, pack vampires", 15 - 7 - 6)


def test_necromancy_waits_if_it_is_declined_or_the_combat_is_lost():
    for journey, answer in ((after_a_fight(0, 0), "decline"), (after_a_fight(0, -1), "unit:u0")):
        journey.answer(answer)
        assert (journey.held("aside"), journey.asked) == ("necromancy", (0, "turn"))


@pytest.mark.rule("H-8")
def test_only_necropolis_can_play_necromancy():
    journey = after_a_fight(0, 0, town="castle", army="few crusaders, few champions")
    assert (journey.stock(), journey.asked) == ((15, 8, 2), (0, "turn"))
