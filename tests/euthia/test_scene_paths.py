"""Dreadful Paths on the map and on the hero board."""

import pytest

from tests.euthia.scenes import actions_on, buttons, chains_to, on_show, said, scene_of, tokens
from tests.euthia.sets import Adventure, catch_up


def test_the_sites_of_open_quests_are_marked_until_the_quest_is_done():
    stage = on_show(Adventure(land="0,0 merchants; 2,0 alchemists; 3,0 cave", hex="0,0", sack="reeds"))
    assert tokens(stage, "errand").keys() == {"0,0", "2,0"}
    stage.play(*buttons(stage)["Deliver"].choices)
    assert "a further 6 gold" in scene_of(stage).prompt
    stage.play("done")
    assert tokens(stage, "errand").keys() == {"2,0"}


def test_a_deed_marks_the_sites_that_the_hero_has_not_used():
    stage = on_show(
        Adventure("highlands", land="1,0 mountain; 2,0 mountain 0:interaction; 3,0 lake", card="highlands1a")
    )
    assert tokens(stage, "errand").keys() == {"1,0"}


def test_a_slot_is_unlocked_in_training_from_one_card_whichever_way_it_is_paid():
    stage = on_show(
        Adventure(land="0,0 alchemists", hex="0,0", hand="frenzy dread", gold=20, pouch="fire_essence")
    )
    stage.play("deliver:gate1b:0")
    stage.until("training")
    stage.play(*buttons(stage)["Unlock slots"].choices)
    assert chains_to(stage, "offer/fire") == ["unlock:fire:gold", "unlock:fire:fire_essence"]


@pytest.mark.parametrize(
    ("clue", "key", "badge"), [("clue2", "guard", "Cursed"), ("clue4", "steel_helmet", "Damaged")]
)
def test_a_search_leaves_a_token_on_its_hex_and_another_on_the_chosen_card(clue, key, badge):
    stage = on_show(
        Adventure(
            level=4, land="0,0 lake; 2,0 lake", hex="0,0", tiles="guard", worn="steel_helmet steel_cuirass"
        )
    )
    stage.top("clue", clue)
    assert buttons(stage)["Search for clues"].forecasts[0].odds[0].chance == pytest.approx(15 / 36)
    stage.play("search")
    stage.play(*chains_to(stage, f"board:0/{key}/0"))
    assert (tokens(stage, "clue").keys(), tokens(stage, "errand").keys()) == ({"0,0"}, {"2,0"})
    cards = [
        berth.card for rack in scene_of(stage).inventories[0].racks for berth in rack.berths if berth.card
    ]
    assert {card.id: card.badge for card in cards if card.badge} == {f"board:0/{key}/0": badge}


def test_the_final_boss_is_never_met_without_a_warning_and_no_route_passes_through_it():
    stage = on_show(Adventure(level=5, hex="1,0"))
    catch_up(stage)
    assert "One try only" in said(*buttons(stage)["Fight: Faer Demon"].forecasts)
    stage.give(hex="0,0")
    assert all(way.grave and "One try only" in said(*way.forecasts) for way in actions_on(stage, "1,0"))
    assert len(actions_on(stage, "2,0")[0].path) == 4


def test_ending_the_turn_warns_only_when_it_would_lose_the_adventure():
    stage = on_show(Adventure("highlands", 3, card="highlands3b"))

    def warning(round):
        stage.game.round = round
        return said(*buttons(stage)["End turn"].forecasts)

    assert "lost" not in warning(3)
    assert "time runs out" in warning(4)
    stage = on_show(Adventure())
    assert "lost" not in warning(19)
    assert "last turn" in warning(20)


def test_a_delivery_says_that_its_training_must_be_paid_for():
    stage = on_show(Adventure(land="0,0 alchemists", hex="0,0", hand="frenzy dread"))
    assert "at their usual cost" in said(*buttons(stage)["Deliver"].forecasts)
