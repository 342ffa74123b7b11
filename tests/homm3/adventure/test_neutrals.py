"""The abilities of hired neutrals that act during the rounds."""

import pytest

from tablee.kit.piles import faces
from tests.homm3.adventure.journey import Journey, in_town
from tests.homm3.adventure.position import shared_decks

pytestmark = pytest.mark.rule("H-18")


@pytest.mark.rule("H-37")
@pytest.mark.parametrize(("number", "gold"), [(2, 15), (3, 28)])
def test_peasants_give_3_gold_in_resource_rounds(number, gold):
    journey = in_town("dungeon", round=number, army="neutral peasants")
    assert (journey.stock(), journey.stock(1)[0]) == ((gold, 3, 1), 25 if number == 3 else 15)


@pytest.mark.parametrize(("deck", "card"), [("spell", "haste"), ("silver", "neutral_liches")])
@pytest.mark.parametrize(("answer", "place"), [("leave", -1), ("bury", 0)])
def test_rogues_see_the_top_of_a_deck_and_leave_it_or_bury_it(deck, card, answer, place):
    journey = in_town("dungeon", army="neutral rogues", on_top=card)
    journey.answer("peek", f"deck:{deck}")
    assert [faces(journey.match.view(seat).state.players[0].offer) for seat in (0, 1)] == [(card,), ("",)]
    journey.answer(answer)
    assert [shared_decks(journey.match.view(seat).state)[deck].cards[place].face for seat in (0, 1)] == [
        card,
        "",
    ]


def test_rogues_peek_once_a_turn_at_any_deck_that_is_drawn_from_during_the_rounds():
    journey = in_town("dungeon", army="neutral rogues")
    journey.answer("peek")
    decks = "ability adventure artifact bronze gold negative positive silver spell"
    assert sorted(journey.choices()) == [f"deck:{name}" for name in decks.split()]
    journey.answer("deck:adventure", "leave")
    assert journey.choices("peek") == []
    assert journey.wait_for("turn", round=2).choices("peek") == ["peek"]


def test_only_their_owner_peeks():
    assert in_town(enemy={"army": "neutral rogues"}).choices("peek") == []


@pytest.mark.rule("H-61")
def test_nomads_give_no_movement():
    assert Journey("dungeon", army="neutral nomads").choices("redraw") == []


@pytest.mark.rule("H-40")
def test_a_neutral_has_one_side_and_leaves_the_factions_own_card_on_sale():
    journey = in_town("dungeon", built="warrens citadel", army="neutral harpies")
    assert (journey.choices("reinforce"), "recruit:harpies" in journey.choices()) == ([], True)
