"""An Adventure's set-up, its calendar, income and the astrologers."""

from collections import Counter

import pytest

from tablee.games.homm3.scenarios.adventure import AdventureMode
from tablee.kit.piles import faces
from tests.homm3.adventure.journey import Journey, in_town
from tests.homm3.arena import begin

COPIES = {"obelisk": 4, "trading_post": 6}


@pytest.mark.rule("H-47", "H-48", "H-65")
def test_each_player_starts_with_goods_and_a_deck_but_no_building_unit_or_hand():
    game = begin(AdventureMode(), dice=None).game
    assert (game.adventure.round, game.units) == (1, [])
    for player, realm in zip(game.players, game.adventure.realms, strict=True):
        assert (player.stock.gold, player.stock.materials, player.stock.valuables) == (15, 3, 1)
        assert (player.level, realm.experience, player.expert_uses) == (1, 0, 0)
        assert (player.buildings, player.hand, len(player.deck + realm.aside)) == ((), [], 9)
        assert realm.income == {"gold": 0, "materials": 0, "valuables": 0}


@pytest.mark.rule("H-43", "H-47")
def test_the_adventure_deck_has_50_cards_of_22_kinds():
    adventure = Journey().game.adventure
    cards = Counter(faces(adventure.deck.cards + adventure.drawn))
    assert (cards.total(), len(cards)) == (50, 22)
    assert cards == {card: COPIES.get(card, 2) for card in cards}


@pytest.mark.rule("H-45", "H-60")
def test_the_higher_roll_drafts_first():
    match = begin(AdventureMode(), {"hero_1": "rion", "hero_2": "sandro"}, dice=(3, 3, 6, 1))
    assert (match.decisions[0].seat, match.decisions[0].question) == (1, "draft_adventure")


@pytest.mark.rule("H-37", "H-60", "H-63")
def test_a_short_adventure_has_8_drafts_4_incomes_and_4_astrologer_rounds():
    """Worked case 25."""
    journey = Journey(length="short").wait_for_battle()
    seen, number = {"draft_began": [], "income": [], "income_raised": []}, 0
    for event in journey.events("adventure_round", *seen):
        if event.key == "adventure_round":
            number = event.args["n"]
        elif event.args["seat"] == 0:
            seen[event.key].append(number)
    assert seen == {"draft_began": [1, 3, 5, 7], "income": [3, 5, 7, 9], "income_raised": [2, 4, 6, 8]}
    assert [event.args["seat"] for event in journey.events("draft_began")] == [0, 1] * 4


@pytest.mark.rule("H-47", "H-63")
@pytest.mark.parametrize(("length", "last"), [("short", 9), ("medium", 13), ("long", 16)])
def test_the_last_round_has_its_opening_step_and_two_turns_but_no_draft(length, last):
    journey = Journey(length=length, round=last - 1).wait_for_battle()
    assert [event.args["n"] for event in journey.events("adventure_round")] == [last - 1, last]
    assert (len(journey.events("draft_began")), len(journey.events("turn_began"))) == (1, 4)
    assert (journey.stock()[0], len(journey.events("income_raised"))) == (25, 2)


@pytest.mark.rule("H-63")
def test_a_saved_card_and_the_town_can_be_used_in_the_last_round():
    journey = in_town(length="short", round=9, saved="water_wheel")
    journey.answer("venture:water_wheel", "build:castle_towers", "recruit:griffins")
    assert (journey.stock(), journey.army()) == ((15 + 10 + 3 - 5 - 4, 0, 0), "few griffins")


@pytest.mark.rule("H-58", "H-60", "H-64")
@pytest.mark.parametrize(("number", "order"), [(2, (1, 0)), (3, (0, 1))])
def test_the_drafter_chooses_drafts_and_plays_first(number, order):
    journey, asked = Journey(round=number, built="city_hall", enemy={"built": "city_hall"}), []
    while journey.game.adventure.round == number:
        asked.append(journey.asked)
        journey.answer("end" if journey.offered("end") else journey.choices()[0])
    opening = "reward" if number % 2 else "astrologer"
    assert asked == [(seat, question) for question in (opening, "draft_adventure", "turn") for seat in order]


@pytest.mark.rule("H-37", "H-39")
def test_round_1_buys_a_dwelling_and_three_units_and_income_comes_in_round_3():
    """Worked case 19."""
    journey = in_town()
    journey.answer("build:castle_towers", "recruit:halberdiers", "recruit:marksmen", "recruit:griffins")
    assert journey.stock() == (1, 0, 0)
    assert journey.wait_for("turn", round=2).stock() == (1, 0, 0)
    assert journey.wait_for("turn", round=3).stock()[0] == 11


@pytest.mark.rule("H-37", "H-38")
def test_income_pays_all_three_tracks_and_stocks_have_no_ceiling():
    assert in_town(round=5, stock=(990, 99, 99), income=(45, 14, 7)).stock() == (1035, 113, 106)


@pytest.mark.rule("H-38", "H-42", "H-59")
@pytest.mark.parametrize(
    ("place", "resource", "track"),
    [
        (0, "gold", [15, 20, 25, 30, 35, 40, 45, 45]),
        (1, "materials", [2, 4, 6, 8, 10, 12, 14, 14]),
        (2, "valuables", [1, 2, 3, 4, 5, 6, 7, 7]),
    ],
)
def test_a_track_rises_by_steps_and_a_raise_beyond_its_end_is_lost(place, resource, track):
    journey, reached = Journey(round=2), []
    for _ in track:
        stock = journey.wait_for("astrologer").stock()
        journey.answer(f"raise:{resource}")
        reached.append(journey.income()[place])
        assert journey.stock() == stock
    assert reached == track


@pytest.mark.rule("H-59")
@pytest.mark.parametrize(
    ("face", "income", "stock"),
    [
        ("3 gold", (15, 0, 0), (20, 3, 1)),
        ("6 gold", (15, 0, 0), (20, 3, 1)),
        ("2 materials", (10, 2, 0), (15, 5, 1)),
        ("4 materials", (10, 2, 0), (15, 5, 1)),  # worked case 20
        ("1 valuable", (10, 0, 1), (15, 3, 2)),
        ("2 valuables", (10, 0, 1), (15, 3, 2)),
    ],
)
def test_the_astrologers_die_raises_a_track_and_pays_one_step_whatever_its_number(face, income, stock):
    journey = Journey(round=2, dice=[face]).wait_for("astrologer")
    assert journey.choices() == ["raise:gold", "raise:materials", "raise:valuables", "roll"]
    journey.answer("roll")
    assert (journey.income(), journey.stock()) == (income, stock)


@pytest.mark.rule("H-42", "H-59")
def test_the_astrologers_die_still_pays_when_its_track_is_at_the_end():
    journey = Journey(round=2, income=(45, 0, 0), dice=["3 gold"]).wait_for("astrologer")
    journey.answer("roll")
    assert (journey.income(), journey.stock()) == ((45, 0, 0), (20, 3, 1))


@pytest.mark.rule("H-42")
def test_income_comes_before_the_effects_of_buildings():
    journey = Journey("fortress", round=3, stock=(0, 0, 0), built="city_hall")
    journey.answer("offer:1", "trade:0", "done")
    assert journey.stock() == (4, 0, 1)
