"""Each town's City Hall and Mage Guild."""

import pytest

from tests.homm3.adventure.journey import RICH, Journey, in_town
from tests.homm3.arena import PACK

# What each choice of a City Hall gives. The three that give something else are tried apart.
HALLS = {
    "castle": [(5, 0, 0)],
    "necropolis": [(4, 0, 0)],
    "dungeon": [(5, 0, 0), (0, 0, 1)],
    "rampart": [(7, 0, 0)],
    "fortress": [(5, 0, 0)],
    "inferno": [(6, 0, 0), (0, 3, 0)],
    "tower": [(4, 0, 0)],
}
SPELL_PRICES = {
    "castle": 6,
    "necropolis": 5,
    "dungeon": 5,
    "rampart": 5,
    "fortress": 5,
    "inferno": 5,
    "tower": 5,
}


@pytest.mark.parametrize(("kind", "towns"), [("city_hall", HALLS), ("mage_guild", SPELL_PRICES)])
def test_every_such_building_of_the_pack_is_listed_here(kind, towns):
    in_pack = {id for id, building in PACK.buildings.items() if building.kind == kind}
    assert in_pack == {f"{town}_{kind}" for town in towns}


@pytest.mark.rule("H-37", "H-67")
@pytest.mark.parametrize(("town", "offer"), [(town, n) for town in HALLS for n in range(len(HALLS[town]))])
def test_a_city_hall_pays_in_resource_rounds_only(town, offer):
    journey = in_town(town, round=2, built="city_hall", stock=(0, 0, 0))
    assert journey.stock() == (0, 0, 0)
    journey = Journey(town, round=3, built="city_hall", stock=(0, 0, 0))
    if journey.asked == (0, "reward"):
        journey.answer(f"offer:{offer}")
    gold, materials, valuables = HALLS[town][offer]
    assert (journey.stock(), journey.asked) == ((10 + gold, materials, valuables), (0, "draft_adventure"))


@pytest.mark.rule("H-61")
def test_the_castles_hall_gives_a_redraw_in_place_of_gold():
    journey = Journey(round=3, built="city_hall")
    journey.answer("offer:1")
    assert (journey.stock(), journey.choices("redraw")) == ((25, 3, 1), ["redraw"])


@pytest.mark.rule("H-61", "H-63")
def test_the_castles_hall_pays_gold_unasked_when_its_player_does_not_draft():
    assert Journey("tower", round=3, enemy={"town": "castle", "built": "city_hall"}).stock(1) == (30, 3, 1)
    assert Journey(round=9, length="short", built="city_hall").stock() == (30, 3, 1)


@pytest.mark.rule("H-40")
def test_the_necropolis_hall_reinforces_a_bronze_unit_without_price_dwelling_citadel_or_token():
    army = "few skeletons, pack zombies, few wraiths, few vampires"
    journey = Journey("necropolis", round=3, built="city_hall mausoleum_domain", army=army)
    journey.answer("offer:1")
    assert journey.choices() == ["unit:u0", "unit:u2"]
    journey.answer("unit:u2")
    assert (journey["wraiths"].side, journey.stock()) == ("pack", (25, 3, 1))
    assert journey.wait_for("turn").choices("recruit") == ["recruit:liches"]


@pytest.mark.rule("H-42")
def test_the_fortress_hall_trades_in_place_of_gold():
    journey = Journey("fortress", round=3, built="city_hall")
    journey.answer("offer:1", "trade:0", "trade:3", "done")
    assert journey.stock() == (25 - 6 + 1, 2, 2)


@pytest.mark.rule("H-39", "H-41")
@pytest.mark.parametrize(("town", "price"), SPELL_PRICES.items())
def test_a_mage_guild_gives_two_searches_then_sells_one_a_round_from_the_next(town, price):
    journey = in_town(town, stock=RICH, deck="", on_top="haste slow bless cure curse blind prayer")
    assert journey.choices("spell_book") == []
    journey.answer(f"build:{town}_mage_guild", "look", "take:slow", "look", "take:cure")
    assert (journey.asked, journey.choices("spell_book")) == ((0, "turn"), [])
    journey.wait_for("turn", round=2).answer("spell_book", "look")
    assert journey.choices() == ["take:blind", "take:curse"]
    journey.answer("take:blind")
    assert (journey.cards("deck"), journey.stock()[0]) == ("blind cure slow", 100 - 4 - price)
    assert journey.choices("spell_book") == []
    assert journey.wait_for("turn", round=3).choices("spell_book") == ["spell_book"]


@pytest.mark.rule("H-41")
def test_the_spell_book_gives_no_credit():
    assert in_town(built="mage_guild", stock=(5, 9, 9)).choices("spell_book") == []
