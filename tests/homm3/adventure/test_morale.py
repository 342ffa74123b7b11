"""The morale cards during an Adventure's rounds."""

import pytest

from tablee.kit.piles import faces
from tests.homm3.adventure.journey import Journey, in_town, playing

PAIR = "few crusaders, few zealots"
"""An attack of 6."""


def total(journey):
    [result] = journey.events("fight_won", "fight_lost")
    return result.args["total"]


def fight(morale, *dice, army=PAIR):
    journey = playing("cyclops_stockpile", army=army, morale=morale, dice=dice)
    journey.answer("level:1")
    return journey


@pytest.mark.rule("H-57")
@pytest.mark.parametrize(
    ("morale", "dice", "result", "left"),
    [
        ("minus_one", [1, 1], 7, ""),
        ("set_minus", [0, 1], 5, ""),
        ("set_minus", [-1, -1], 4, ""),
        ("one_die_less", [1], 7, ""),
        ("reroll_plus", [1, 1, 0], 7, ""),
        ("reroll_plus", [0, -1], 5, "reroll_plus"),
        ("reroll_plus reroll_plus", [1, 0, 1, -1], 5, ""),
        ("reroll_plus reroll_plus", [1, 0, 0], 6, "reroll_plus"),
        ("one_die_less reroll_plus set_minus minus_one", [1, 0], 4, ""),
        ("falter opening_discard search_one", [0, 0], 6, "falter opening_discard search_one"),
    ],
)
def test_negative_cards_spoil_a_combat_roll_and_are_spent(morale, dice, result, left):
    journey = fight(morale, *dice)
    assert (total(journey), journey.cards("morale")) == (result, left)


@pytest.mark.rule("H-57")
def test_a_lone_die_is_not_taken_away():
    journey = fight("one_die_less", 1, army="few archangels")
    assert (total(journey), journey.cards("morale")) == (7, "one_die_less")


@pytest.mark.rule("H-57")
@pytest.mark.parametrize(
    ("morale", "dice", "question", "left"),
    [
        ("minus_one", [1], "statistic", "minus_one"),
        ("reroll_plus", [1, 0], "search", ""),
        ("set_minus", [1], "search", ""),
    ],
)
def test_an_events_attack_die_suffers_the_cards_that_change_a_face_but_not_a_total(
    morale, dice, question, left
):
    journey = playing("scholar", morale=morale, dice=dice)
    assert (journey.decision.question, journey.cards("morale")) == (question, left)


@pytest.mark.rule("H-54")
def test_one_die_less_takes_a_treasure_die_but_never_a_resource_die():
    journey = playing("treasure_chest", morale="one_die_less", dice=["xp"])
    assert (journey.realm.experience, journey.cards("morale")) == (1, "")
    journey = playing("campfire", morale="one_die_less", dice=[1, "3 gold", "6 gold"])
    assert (journey.choices(), journey.cards("morale")) == (["take_die:0", "take_die:1"], "one_die_less")


@pytest.mark.rule("H-54")
def test_search_one_cuts_the_next_search_of_two_or_more():
    journey = playing("spell_scroll", morale="search_one", on_top="haste slow")
    journey.answer("look")
    assert (journey.choices(), journey.cards("morale")) == (["take:haste"], "")
    journey = playing("witch_hut", morale="search_one")
    journey.answer("offer:0", "look")
    assert journey.cards("morale") == "search_one"


@pytest.mark.rule("H-54", "H-56")
@pytest.mark.parametrize(
    ("before", "answers", "after"),
    [
        ("few harpies, few medusas", ["unit:u1"], "few harpies, few medusas stunned"),
        (
            "pack troglodytes, few harpies stunned, few medusas",
            [],
            "pack troglodytes, few harpies stunned, few medusas stunned",
        ),
        ("", [], ""),
    ],
)
def test_paralyse_stuns_at_once_a_unit_that_can_take_it(before, answers, after):
    journey = playing("pandoras_box", "dungeon", army=before, on_top="paralyse", dice=["3 gold", "3 gold"])
    journey.answer("offer:1", *answers)
    assert (journey.army(), journey.cards("morale"), journey.asked) == (after, "", (0, "turn"))


@pytest.mark.rule("H-53", "H-57")
@pytest.mark.parametrize(
    ("morale", "dice", "answers"),
    [
        ("reroll", [1, -1, 1], ["change_die:morale.reroll:1"]),
        ("set_plus", [1, -1], ["change_die:morale.set_plus:1"]),
        ("bonus", [1, 0], ["morale:bonus"]),
    ],
)
def test_positive_cards_mend_a_combat_roll_and_go_under_their_deck(morale, dice, answers):
    journey = fight(morale, *dice)
    journey.answer(*answers)
    assert (total(journey), journey.stock(), journey.cards("morale")) == (8, (15, 8, 2), "")
    assert faces(journey.game.morale_decks["positive"])[0] == morale


@pytest.mark.rule("H-53")
def test_the_bonus_is_played_before_the_roll_or_not_at_all():
    journey = fight("bonus", 1, 0)
    journey.answer("roll")
    assert (total(journey), journey.cards("morale"), journey.asked) == (7, "bonus", (0, "stun"))


@pytest.mark.rule("H-53", "H-70")
def test_lift_paralysis_wakes_a_unit_in_a_turn_or_just_before_its_roll():
    journey = in_town(morale="lift_paralysis", army="few griffins, few zealots stunned")
    assert journey.choices("morale") == ["morale:lift_paralysis:u1"]
    journey.answer("morale:lift_paralysis:u1")
    assert journey.army() == "few griffins, few zealots"
    journey = fight("lift_paralysis", 1, 1, army=f"{PAIR} stunned")
    journey.answer("morale:lift_paralysis:u1")
    assert total(journey) == 8


@pytest.mark.rule("H-53")
def test_reroll_works_on_treasure_resource_and_astrologer_dice():
    journey = playing(
        "treasure_chest", morale="reroll reroll", dice=["xp", "artifact", "one die", "3 gold", "6 gold"]
    )
    journey.answer("change_die:morale.reroll:1", "take_die:1", "change_die:morale.reroll:0")
    assert (journey.stock(), journey.cards("morale")) == ((21, 3, 1), "")
    journey = Journey(round=2, morale="reroll", dice=["3 gold", "1 valuable"]).wait_for("astrologer")
    journey.answer("roll", "change_die:morale.reroll:0")
    assert journey.income() == (10, 0, 1)


@pytest.mark.rule("H-53")
def test_repeat_search_gives_up_the_card_and_searches_as_deep_again():
    journey = playing("spell_scroll", morale="repeat_search", on_top="haste slow bless cure curse blind")
    journey.search("haste")
    journey.answer("morale:repeat_search")
    assert journey.choices() == ["look", "take_discard:haste"]
    journey.answer("look")
    assert journey.choices() == ["take:blind", "take:cure", "take:curse"]
    journey.answer("take:cure", "reject:blind")
    assert (journey.cards("scrolls"), journey.cards("morale")) == ("cure", "")


@pytest.mark.rule("H-53", "H-60")
def test_swap_adventure_replaces_a_card_on_offer_for_either_player():
    journey = Journey(on_top="temple windmill corpse scholar", enemy={"morale": "swap_adventure"})
    journey.answer("take:temple", "morale:swap_adventure", "swap:corpse")
    assert (journey.choices(), journey.discards("adventure")) == (["take:scholar", "take:windmill"], "corpse")


@pytest.mark.rule("H-53", "H-62")
@pytest.mark.parametrize(("card", "left"), [("temple", "crypt"), ("crypt", "temple")])
def test_swap_adventure_replaces_the_card_just_taken_or_the_saved_one(card, left):
    journey = Journey(on_top="temple windmill corpse scholar", morale="swap_adventure", saved="crypt")
    journey.answer("take:temple", "take:corpse", "morale:swap_adventure", f"swap:{card}")
    assert set(journey.choices("venture")) == {f"venture:{left}", "venture:scholar"}


@pytest.mark.rule("H-62")
def test_a_magic_spring_that_a_swap_brings_too_late_is_discarded():
    journey = Journey(on_top="temple corpse corpse magic_spring", morale="swap_adventure", saved="windmill")
    journey.answer("take:temple", "take:corpse", "venture:windmill", "morale:swap_adventure", "end")
    assert (journey.held("saved"), journey.discards("adventure")) == ("", "magic_spring temple corpse")


@pytest.mark.rule("H-53", "H-56")
def test_a_gain_first_cancels_a_negative_card_of_its_owners_choice():
    journey = playing("temple", morale="falter set_minus")
    journey.answer("return_morale:set_minus")
    assert (journey.cards("morale"), journey.asked) == ("falter", (0, "turn"))


@pytest.mark.rule("H-55", "H-56")
@pytest.mark.parametrize(
    ("answers", "morale"),
    [
        (["pass"], "bonus lift_paralysis"),
        (["morale:lift_paralysis:u0", "keep_morale:redraw"], "bonus redraw"),
    ],
)
def test_a_third_positive_card_needs_room_made_for_it(answers, morale):
    journey = playing("temple", morale="bonus lift_paralysis", army="few griffins stunned", on_top="redraw")
    journey.answer(*answers)
    assert (journey.cards("morale"), journey.asked) == (morale, (0, "turn"))


@pytest.mark.rule("H-36")
@pytest.mark.parametrize("card", ["temple", "obelisk"])
def test_necropolis_gains_no_morale(card):
    journey = playing(card, "necropolis")
    assert (journey.cards("morale"), journey.asked) == ("", (0, "turn"))
