"""The two buildings that are each town's own, in the rounds and in the final battle."""

import pytest

from tablee.kit.piles import faces
from tests.homm3.adventure.journey import Journey, in_battle, in_town, untested
from tests.homm3.arena import PACK

pytestmark = pytest.mark.rule("H-67")


def test_every_special_building_of_the_pack_has_a_test_named_after_it():
    special = {id: each for id, each in PACK.buildings.items() if each.kind == "special"}
    assert untested([id.removeprefix(f"{each.faction}_") for id, each in special.items()], globals()) == []


def test_brotherhood_of_the_sword_gives_morale_in_resource_rounds():
    journey = in_town(round=2, built="brotherhood_of_the_sword", on_top="bonus redraw")
    assert journey.cards("morale") == ""
    journey.wait_for("keep_morale").answer("keep_morale:bonus")
    assert (journey.cards("morale"), journey.game.adventure.round) == ("bonus", 3)


def check_artifact_shop(town, name, buys_at, sells_at):
    buy, sell = f"visit:{town}_{name}:0", f"visit:{town}_{name}:1"
    assert in_town(town, built=name, stock=(buys_at - 1, 0, 0)).choices("visit") == []
    journey = in_town(
        town, built=name, deck="attack", aside="legs_of_legion estates", on_top="rib_cage speculum"
    )
    journey.answer(buy, "look")
    assert journey.choices() == ["take:rib_cage", "take:speculum"]
    journey.answer("take:speculum")
    assert (journey.stock()[0], journey.choices("visit")) == (15 - buys_at, [])
    journey.wait_for("turn", round=2).answer(sell)
    assert journey.choices() == ["remove:legs_of_legion", "remove:speculum"]
    journey.answer("remove:speculum")
    assert (journey.stock()[0], journey.choices("visit")) == (15 - buys_at + sells_at, [])
    journey.wait_for("turn", round=3).answer(sell, "remove:legs_of_legion")
    assert (journey.cards("deck"), journey.held("aside")) == ("attack", "estates")
    assert journey.cards("removed") == "legs_of_legion speculum"


def test_blacksmith_sells_a_search_for_6_gold_or_buys_an_artifact_for_4_once_a_turn():
    check_artifact_shop("castle", "blacksmith", buys_at=6, sells_at=4)


def test_artifact_merchants_sell_a_search_for_7_gold_or_buy_an_artifact_for_2_once_a_turn():
    check_artifact_shop("tower", "artifact_merchants", buys_at=7, sells_at=2)


@pytest.mark.parametrize("place", [{"on_top": "luck necromancy"}, {"discards": "luck necromancy"}])
def test_necromancy_amplifier_fetches_a_necromancy_at_the_start_of_each_turn(place):
    journey = Journey("necropolis", built="necromancy_amplifier", **place)
    deck = journey.game.decks["ability"]
    unshuffled = faces(deck.cards)
    assert journey.held("aside") == ""
    assert journey.wait_for("turn").held("aside") == "necromancy"
    assert faces(deck.cards)[:10] != unshuffled[:10]
    assert journey.wait_for("turn", round=3).held("aside") == "necromancy necromancy"
    assert "necromancy" not in faces(deck.cards + deck.discard)


def test_mystic_pond_gives_a_resource_die_in_resource_rounds():
    journey = in_town("rampart", round=2, built="mystic_pond", dice=["4 materials"])
    assert journey.stock() == (15, 3, 1)
    assert journey.wait_for("turn", round=3).stock()[:2] == (25, 7)


@pytest.mark.rule("H-40")
@pytest.mark.parametrize(("answer", "gold", "side"), [("unit:u1", 15 - 7, "pack"), ("decline", 15, "few")])
def test_saplings_may_reinforce_a_bronze_or_silver_unit_at_half_price_rounded_down(answer, gold, side):
    army = "few elves, few dendroids, few unicorns, pack centaurs"
    journey = Journey("rampart", round=2, built="saplings", army=army).wait_for("half_reinforce")
    assert journey.choices() == ["unit:u0", "unit:u1", "decline"]
    journey.answer(answer)
    assert (journey.stock()[0], journey["dendroids"].side) == (gold, side)
    assert journey.wait_for("half_reinforce").game.adventure.round == 4


def portal(**position):
    built = "portal_of_summoning warrens inner_labyrinths"
    return Journey("dungeon", built=built, **position).wait_for("portal")


def test_portal_of_summoning_hires_one_neutral_of_an_owned_tier_without_the_population_token():
    journey = portal(on_top="neutral_mummies")
    assert journey.choices() == ["tier:bronze", "tier:silver", "decline"]
    journey.answer("tier:silver", "hire:neutral_mummies")
    assert (journey.army(), journey.stock()) == ("neutral mummies", (7, 3, 1))
    assert "recruit:harpies" in journey.choices()


@pytest.mark.parametrize(("gold", "answers"), [(8, ["decline"]), (7, [])])
def test_portal_of_summoning_discards_a_card_that_is_refused_or_too_dear(gold, answers):
    journey = portal(on_top="neutral_mummies", stock=(gold, 0, 0))
    journey.answer("tier:silver", *answers)
    assert (journey.army(), journey.discards("silver"), journey.asked) == ("", "neutral_mummies", (0, "turn"))


def test_portal_of_summoning_rebuilds_an_empty_deck_and_skips_a_spent_one():
    journey = portal(bare="bronze silver", discards="neutral_boars")
    assert journey.choices() == ["tier:bronze", "decline"]
    journey.answer("tier:bronze", "hire:neutral_boars")
    assert journey.army() == "neutral boars"


def check_no_effect(town, name, army):
    """Three rounds and the opening of the battle go as they do without it."""

    def story(built):
        journey = Journey(
            town, built=built, round=7, length="short", army=army, enemy={"army": "few harpies"}
        )
        journey.wait_for_battle().reach("orders")
        return journey.match.log(0)

    assert story(name) == story("")


def test_blood_obelisk_does_nothing():
    check_no_effect("fortress", "blood_obelisk", "few gnolls")


def test_wall_of_knowledge_does_nothing():
    check_no_effect("tower", "wall_of_knowledge", "few gremlins")


def test_cover_of_darkness_swaps_up_to_2_cards_as_the_battle_starts():
    position = {"built": "cover_of_darkness", "deck": "attack " * 7, "enemy": {"deck": "power"}}
    journey = in_battle("necropolis", army="few zombies", **position)
    journey.answer("building:necropolis_cover_of_darkness:0", "discard:attack", "discard:attack")
    assert (len(journey.player.hand), len(journey.player.deck), len(journey.player.discard)) == (4, 1, 2)
    journey.reach("opening", 0)
    assert (journey.choices("building"), journey.cards("hand", 1)) == ([], "power")


def test_cover_of_darkness_may_instead_cost_the_enemy_a_card():
    position = {"built": "cover_of_darkness", "enemy": {"deck": "power power"}}
    journey = in_battle("necropolis", army="few zombies", **position)
    journey.answer("building:necropolis_cover_of_darkness:1")
    journey.reach("opening", 0)
    assert (journey.cards("hand", 1), journey.cards("discard", 1)) == ("power", "power")
    assert journey.choices("building") == []


def test_castle_gate_costs_the_enemy_a_card_for_3_gold_once():
    journey = in_battle("inferno", army="few magogs", built="castle_gate", enemy={"deck": "power power"})
    journey.answer("building:inferno_castle_gate:0")
    journey.reach("opening", 0)
    assert (journey.stock()[0], journey.cards("hand", 1), journey.choices("building")) == (22, "power", [])


def test_castle_gate_gives_no_credit():
    position = {"built": "castle_gate", "stock": (2, 0, 0), "enemy": {"deck": "power", "army": "few harpies"}}
    journey = Journey("inferno", army="few magogs", round=16, **position).wait_for_battle()
    assert (journey.asked, journey.choices("building")) == ((0, "opening"), [])


@pytest.mark.rule("H-7")
def test_mana_vortex_discards_a_card_and_searches_3_of_the_deck_with_it_shuffled_in():
    position = {"built": "mana_vortex", "deck": "attack defense power knowledge haste slow"}
    journey = in_battle("dungeon", army="few harpies", enemy={"army": "few griffins"}, **position)
    discarded, *kept = faces(journey.player.hand)
    searched = sorted([discarded, *faces(journey.player.deck)])
    journey.answer("building:dungeon_mana_vortex:0", f"discard:{discarded}")
    assert journey.choices() == [f"take:{card}" for card in searched]
    journey.answer(f"take:{searched[0]}")
    assert (journey.cards(), journey.cards("discard")) == (
        " ".join(sorted([*kept, searched[0]])),
        " ".join(searched[1:]),
    )
    assert (journey.asked, journey.choices("building")) == ((0, "opening"), [])


@pytest.mark.rule("H-54")
def test_mana_vortex_is_a_search_that_negative_morale_can_cut():
    position = {"built": "mana_vortex", "deck": "attack " * 9, "morale": "search_one"}
    journey = in_battle("dungeon", army="few harpies", enemy={"army": "few griffins"}, **position)
    journey.answer("building:dungeon_mana_vortex:0", "discard:attack")
    assert (len(journey.player.hand), journey.cards("discard"), journey.cards("morale")) == (4, "", "")


def cubes_by_round(town, name, dwelling):
    journey = in_town(town, built=dwelling, stock=(6, 4, 2))
    journey.answer(f"build:{town}_{name}")
    return [journey.wait_for("turn", round=number).player.cubes for number in range(1, 8)]


def test_cage_of_warlords_stores_up_to_2_cubes_when_built_and_in_resource_rounds():
    assert cubes_by_round("fortress", "cage_of_warlords", "den") == [1, 1, 2, 2, 2, 2, 2]


def test_brimstone_stormclouds_store_up_to_3_cubes_when_built_and_in_astrologer_rounds():
    assert cubes_by_round("inferno", "brimstone_stormclouds", "crucible_of_sins") == [1, 2, 2, 3, 3, 3, 3]


def test_cage_of_warlords_buys_defense_or_attack_for_one_attack_with_each_cube():
    """Both shoot with attack 3 and the penalty. The Evil Eyes have defense 1, the Lizardmen none."""
    position = {"built": "cage_of_warlords", "cubes": 2, "deck": "", "enemy": {"army": "pack evil_eyes"}}
    journey = in_battle("fortress", army="pack lizardmen", **position)
    journey.declare("lizardmen", 0, 0)
    assert journey.choices("cube") == ["cube:defense"]
    journey.answer("cube:defense", "pass")
    journey.declare("evil_eyes", -1, 0)
    assert journey.choices("cube") == ["cube:attack"]
    journey.answer("cube:attack")
    assert (journey.hits(), journey.player.cubes) == ([3 - 1, 3 + 1 - 1 - 1], 0)


@pytest.mark.rule("H-12")
def test_brimstone_stormclouds_add_1_power_to_a_spell_and_no_more():
    position = {
        "built": "brimstone_stormclouds",
        "cubes": 3,
        "deck": "magic_arrow",
        "enemy": {"army": "few evil_eyes"},
    }
    journey = in_battle("inferno", army="few magogs", **position)
    journey.reach("orders", 1)
    journey.end()
    journey.play("magic_arrow", on="evil_eyes")
    journey.answer("cube:power")
    assert (journey.status("evil_eyes"), journey.player.cubes) == ("few 2", 2)
