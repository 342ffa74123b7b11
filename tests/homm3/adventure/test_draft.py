"""Drafting, redrawing and saving Adventure cards."""

import pytest

from tablee.kit.piles import faces
from tests.homm3.adventure.journey import Journey, in_town

THREE = "temple windmill water_wheel"


@pytest.mark.rule("H-60")
def test_the_drafter_keeps_one_of_three_the_opponent_one_of_two_and_the_last_is_discarded():
    journey = Journey(on_top=THREE)
    assert journey.choices() == ["take:temple", "take:water_wheel", "take:windmill"]
    journey.answer("take:windmill")
    assert (journey.asked, journey.choices()) == ((1, "draft_adventure"), ["take:temple", "take:water_wheel"])
    journey.answer("take:temple")
    assert (journey.held("taken"), journey.held("taken", 1)) == ("windmill", "temple")
    assert journey.discards("adventure") == "water_wheel"


@pytest.mark.rule("H-61", "H-64", "H-66")
@pytest.mark.parametrize("back", ["temple", "temple windmill", THREE])
def test_angel_wings_shuffle_any_of_the_three_cards_back_into_the_deck_once(back):
    journey = Journey(on_top=THREE, aside="angel_wings")
    adventure, unshuffled = journey.game.adventure, faces(journey.game.adventure.deck.cards)
    assert journey.choices("redraw") == ["redraw:angel_wings:0"]
    journey.answer("redraw:angel_wings:0", *(f"put_back:{card}" for card in back.split()))
    journey.answer(*["done"] * (back != THREE))
    kept = [card for card in THREE.split() if card not in back]
    assert list(faces(adventure.drawn))[: len(kept)] == kept
    assert (len(adventure.drawn), len(adventure.deck.cards), adventure.deck.discard) == (3, 47, [])
    assert faces(adventure.deck.cards)[:40] != unshuffled[:40]
    assert (journey.asked, journey.choices("redraw")) == ((0, "draft_adventure"), [])
    assert (journey.held("aside"), journey.cards("removed")) == ("", "angel_wings")


@pytest.mark.rule("H-61")
def test_only_the_drafter_may_redraw():
    journey = Journey(round=2, aside="angel_wings").wait_for("draft_adventure")
    assert journey.choices("redraw") == []


@pytest.mark.rule("H-61", "H-64")
def test_each_movement_point_buys_one_redraw():
    journey = Journey(round=3, built="city_hall", aside="angel_wings")
    journey.answer("offer:1")
    for way in ("redraw", "redraw:angel_wings:0"):
        assert journey.choices("redraw")[0] == way
        journey.answer(way)
        journey.answer(journey.choices()[0], "done")
    assert (journey.choices("redraw"), journey.stock()) == ([], (25, 3, 1))


@pytest.mark.rule("H-64")
def test_a_movement_point_is_good_only_for_the_draft_of_its_round():
    journey = Journey(round=3, built="city_hall")
    journey.answer("offer:1")
    assert journey.wait_for("draft_adventure", round=5).choices("redraw") == []


@pytest.mark.rule("H-64")
def test_a_deck_that_runs_short_gets_its_shuffled_discards_underneath():
    journey = Journey(bare="adventure", on_top="temple windmill", discards="corpse corpse")
    adventure = journey.game.adventure
    assert faces(adventure.drawn) == ("temple", "windmill", "corpse")
    assert (faces(adventure.deck.cards), adventure.deck.discard) == (("corpse",), [])


@pytest.mark.rule("H-62")
def test_a_played_card_stays_with_its_player():
    journey = Journey(on_top=THREE)
    journey.answer("take:windmill", "take:temple", "venture:windmill", "end")
    assert (journey.held("played"), journey.held("saved")) == ("windmill", "")
    assert journey.discards("adventure") == "water_wheel"


@pytest.mark.rule("H-62")
def test_a_card_that_is_not_played_is_saved_for_a_later_round():
    journey = Journey(on_top=THREE)
    journey.answer("take:windmill", "take:temple", "end")
    assert (journey.held("saved"), journey.stock()) == ("windmill", (15, 3, 1))
    journey.wait_for("turn", round=2).answer("venture:windmill")
    assert journey.stock() == (15, 3, 2)


@pytest.mark.rule("H-58", "H-62")
@pytest.mark.parametrize(("played", "saved"), [("windmill", "water_wheel"), ("water_wheel", "windmill")])
def test_either_the_new_card_or_the_saved_one_is_played_but_not_both(played, saved):
    journey = Journey(on_top=THREE, saved="water_wheel")
    journey.answer("take:windmill", "take:water_wheel", f"venture:{played}")
    assert journey.choices("venture") == []
    journey.answer("end")
    assert (journey.held("saved"), journey.discards("adventure")) == (saved, "temple")


@pytest.mark.rule("H-62")
def test_saving_a_second_card_discards_the_first():
    journey = Journey(on_top=THREE, saved="corpse")
    journey.answer("take:windmill", "take:water_wheel", "end")
    assert (journey.held("saved"), journey.discards("adventure")) == ("windmill", "corpse temple")


@pytest.mark.rule("H-58")
def test_town_actions_and_set_aside_cards_come_before_or_after_the_card():
    journey = in_town(saved="windmill", aside="estates")
    journey.answer("build:castle_towers", "venture:windmill", "cash:estates:0", "recruit:griffins")
    assert (journey.stock(), journey.asked) == ((15 - 5 + 3 - 4, 0, 1), (0, "turn"))
