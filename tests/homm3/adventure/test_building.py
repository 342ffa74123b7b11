"""The price and the requirement of each of the 56 buildings."""

import pytest

from tests.homm3.adventure.journey import RICH, in_town
from tests.homm3.arena import PACK

pytestmark = pytest.mark.rule("H-39")

# The price, and what must be built first.
TOWNS = {
    "castle": {
        "city_hall": ((10, 4, 0), ""),
        "citadel": ((8, 5, 1), ""),
        "mage_guild": ((4, 2, 1), ""),
        "towers": ((5, 3, 1), ""),
        "holy_grounds": ((8, 6, 3), "towers"),
        "glory_of_erathia": ((10, 9, 4), "holy_grounds"),
        "brotherhood_of_the_sword": ((8, 4, 0), ""),
        "blacksmith": ((4, 3, 0), "towers"),
    },
    "necropolis": {
        "city_hall": ((10, 4, 0), ""),
        "citadel": ((8, 5, 1), ""),
        "mage_guild": ((4, 2, 1), ""),
        "old_cemetery": ((5, 3, 1), ""),
        "mausoleum_domain": ((8, 6, 3), "old_cemetery"),
        "vaults_of_darkness": ((10, 9, 4), "mausoleum_domain"),
        "necromancy_amplifier": ((7, 3, 1), "mage_guild"),
        "cover_of_darkness": ((6, 4, 1), ""),
    },
    "dungeon": {
        "city_hall": ((10, 4, 0), ""),
        "citadel": ((8, 5, 1), ""),
        "mage_guild": ((4, 2, 1), ""),
        "warrens": ((5, 3, 1), ""),
        "inner_labyrinths": ((8, 6, 3), "warrens"),
        "ancient_lairs": ((10, 9, 4), "inner_labyrinths"),
        "portal_of_summoning": ((7, 3, 1), ""),
        "mana_vortex": ((6, 3, 1), "mage_guild"),
    },
    "rampart": {
        "city_hall": ((10, 6, 0), ""),
        "citadel": ((8, 4, 1), ""),
        "mage_guild": ((4, 2, 1), ""),
        "housing_estate": ((5, 3, 1), ""),
        "spring_upon_arches": ((8, 6, 3), "housing_estate"),
        "cliff_behind_the_glade": ((10, 9, 4), "spring_upon_arches"),
        "mystic_pond": ((7, 4, 0), ""),
        "saplings": ((4, 2, 1), "citadel"),
    },
    "fortress": {
        "city_hall": ((10, 4, 0), ""),
        "citadel": ((8, 5, 1), ""),
        "mage_guild": ((4, 2, 1), ""),
        "den": ((5, 3, 1), ""),
        "swamp_lairs": ((8, 6, 3), "den"),
        "nest_upon_the_pond": ((10, 9, 4), "swamp_lairs"),
        "blood_obelisk": ((6, 6, 0), ""),
        "cage_of_warlords": ((6, 4, 1), "den"),
    },
    "inferno": {
        "city_hall": ((13, 5, 0), ""),
        "citadel": ((9, 4, 1), ""),
        "mage_guild": ((4, 2, 1), ""),
        "crucible_of_sins": ((5, 3, 1), ""),
        "gates_of_abyss": ((9, 6, 3), "crucible_of_sins"),
        "hellfire_palace": ((10, 9, 4), "gates_of_abyss"),
        "castle_gate": ((7, 5, 0), ""),
        "brimstone_stormclouds": ((6, 3, 2), "crucible_of_sins"),
    },
    "tower": {
        "city_hall": ((10, 4, 0), ""),
        "citadel": ((8, 5, 1), ""),
        "mage_guild": ((4, 2, 1), ""),
        "alchemical_workshops": ((5, 3, 1), ""),
        "enchanted_towers": ((8, 6, 3), "alchemical_workshops"),
        "golden_temples": ((10, 9, 4), "enchanted_towers"),
        "artifact_merchants": ((8, 6, 1), ""),
        "wall_of_knowledge": ((6, 4, 1), "mage_guild"),
    },
}
each_building = pytest.mark.parametrize(
    ("town", "name"), [(town, name) for town in TOWNS for name in TOWNS[town]]
)


def test_every_building_of_the_pack_is_listed_here():
    assert set(PACK.buildings) == {f"{town}_{name}" for town in TOWNS for name in TOWNS[town]}


@each_building
def test_a_building_takes_its_whole_price(town, name):
    price, required = TOWNS[town][name]
    journey = in_town(town, stock=price, built=required)
    journey.answer(f"build:{town}_{name}")
    assert (journey.stock(), journey.player.buildings[-1]) == ((0, 0, 0), f"{town}_{name}")


@each_building
def test_a_building_needs_only_what_it_requires_and_is_built_once(town, name):
    journey = in_town(town, stock=RICH, built=name)
    open_now = {other for other, (_, required) in TOWNS[town].items() if required in ("", name)} - {name}
    assert set(journey.choices("build")) == {f"build:{town}_{other}" for other in open_now}


@pytest.mark.parametrize("stock", [(4, 3, 1), (5, 2, 1), (5, 3, 0)])
def test_no_resource_stands_in_for_another(stock):
    assert "build:castle_towers" not in in_town(stock=stock).choices()


@pytest.mark.rule("H-37")
def test_one_building_a_round():
    journey = in_town(stock=RICH)
    journey.answer("build:castle_towers")
    assert journey.choices("build") == []
    assert "build:castle_holy_grounds" in journey.wait_for("turn", round=2).choices()
