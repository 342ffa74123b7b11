"""Health, equipment, sacks, sockets and sets."""

import pytest

from tablee.games.euthia.rules.refits import MOST_REFITS
from tests.euthia.arena import Arena

STEEL = "steel_helmet steel_cuirass"


@pytest.mark.rule("E-45")
def test_healing_stops_at_the_maximum():
    arena = Arena(health=5, sack="healing_potion healing_potion")
    arena.play("use:healing_potion")
    assert (*arena.has("health sack"), arena.offered("use")) == (7, ["healing_potion"], set())


@pytest.mark.rule("E-45", "E-48")
def test_case_18_taking_armour_off_lowers_both_healths():
    arena = Arena(worn="iridescent_boots steel_helmet", health=2)
    assert (arena.outfit.max_health, arena.outfit.sacks, arena.offered("stow")) == (11, 5, set())
    arena.give(health=8)
    arena.play("stow:iridescent_boots")
    assert (arena.hero.health, arena.outfit.max_health, arena.outfit.sacks) == (6, 9, 4)


@pytest.mark.rule("E-47")
def test_equipment_works_only_in_an_open_slot_of_its_kind():
    arena = Arena(worn="leather_helmet", sack="steel_helmet iridescent_boots porters_ring")
    assert (arena.offered("use"), arena.outfit.sacks) == (set(), 4)
    assert arena.names("wear") == {"steel_helmet", "iridescent_boots"}
    arena.play("wear:steel_helmet", "wear:iridescent_boots")
    assert arena.has("health sack") == (11, ["porters_ring", "leather_helmet"])
    assert arena.names("use") == {"iridescent_boots"}


@pytest.mark.rule("E-47")
def test_rearranging_cannot_go_on_for_ever():
    arena = Arena(worn="leather_helmet")
    arena.play(*["stow:leather_helmet", "wear:leather_helmet"] * (MOST_REFITS // 2))
    assert not arena.offered("stow")


@pytest.mark.rule("E-48")
@pytest.mark.parametrize("answer", ["drop:goblin", "wear:leather_helmet", "use:healing_potion"])
def test_a_fifth_item_overflows_at_once(answer):
    goods = {"sack": "goblin leather_helmet healing_potion knife", "pouch": "ruby air_essence"}
    arena = Arena(land="0,1 lake", hex="0,1", health=1, **goods)
    arena.play("mine")
    assert arena.question == "overflow"
    arena.play(answer)
    assert (arena.question, len(arena.hero.sack)) == ("turn", 4)


@pytest.mark.rule("E-49")
def test_equipment_stays_exhausted_when_moved_and_a_scroll_is_discarded():
    arena = Arena(worn="iridescent_boots", sack="passage_scroll")
    arena.play("use:iridescent_boots", "to:1,1", "stow:iridescent_boots", "wear:iridescent_boots")
    arena.play("use:passage_scroll", "to:-2,0")
    assert (arena.hero.sack, arena.offered("use")) == ([], set())
    arena.end_round()
    assert arena.names("use") == {"iridescent_boots"}


@pytest.mark.rule("E-49")
def test_a_rest_scroll_readies_one_tile_but_not_a_scenarios():
    arena = Arena(scenario=3, tiles="stride", exhausted="vial brawler stride", sack="rest_scroll")
    arena.play("use:rest_scroll")
    assert arena.names("ready") == {"brawler", "stride"}
    arena.play("ready:stride")
    assert arena.hero.exhausted == ["vial", "brawler"]


@pytest.mark.rule("E-50")
def test_a_gem_works_once_set_and_comes_out_only_in_a_trade():
    arena = Arena(
        land="0,1 merchants", hex="0,1", tiles="execution", worn="steel_helmet leather_boots", pouch="opal"
    )
    assert (arena.offered("use"), arena.names("set")) == (set(), {"opal:execution", "opal:steel_helmet"})
    arena.play("set:opal:execution", "use:opal")
    assert (arena.hero.move_tokens, arena.offered("unset")) == (1, set())
    arena.play("trade", "unset:execution", "set:opal:steel_helmet", "sell:steel_helmet")
    assert (arena.hero.pouch, arena.hero.board.sockets) == (["opal"], ())


@pytest.mark.rule("E-50")
@pytest.mark.parametrize(
    ("stone", "health", "roll"), [("emerald", 13, 0), ("fire_essence", 13, 0), ("diamond", 11, 1)]
)
def test_only_emeralds_and_essences_add_up(stone, health, roll):
    arena = Arena(worn=STEEL, pouch=f"{stone} {stone}")
    arena.play(f"set:{stone}:steel_helmet", f"set:{stone}:steel_cuirass")
    assert (arena.hero.health, arena.outfit.roll) == (health, roll)


@pytest.mark.rule("E-51")
def test_a_loose_essence_can_be_consumed_and_a_set_one_cannot():
    arena = Arena(worn=STEEL, sockets="air_essence:steel_helmet", pouch="water_essence", health=1)
    assert arena.names("use") == {"water_essence"}
    arena.play("use:water_essence")
    assert arena.has("health pouch") == (7, [])


@pytest.mark.rule("E-52")
def test_three_pieces_of_a_set_give_its_bonus():
    arena = Arena(worn="leather_helmet leather_boots steel_cuirass", sack="leather_gauntlets")
    assert not arena.offered("use")
    arena.play("wear:leather_gauntlets", "use:leather_set")
    assert (arena.hero.move_tokens, arena.offered("use")) == (1, set())
