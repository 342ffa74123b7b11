"""Dwellings, the Citadel and the population token."""

import pytest

from tests.homm3.adventure.journey import RICH, in_town
from tests.homm3.arena import PACK

pytestmark = pytest.mark.rule("H-40")

# The gold that recruits and that reinforces each unit. A town's dwellings go bronze, silver, gold.
DWELLINGS = {
    "castle": {
        "towers": {"halberdiers": (2, 3), "marksmen": (3, 5), "griffins": (4, 6)},
        "holy_grounds": {"crusaders": (6, 10), "zealots": (8, 12)},
        "glory_of_erathia": {"champions": (12, 20), "archangels": (20, 30)},
    },
    "necropolis": {
        "old_cemetery": {"skeletons": (2, 3), "zombies": (3, 4), "wraiths": (4, 6)},
        "mausoleum_domain": {"vampires": (8, 12), "liches": (8, 14)},
        "vaults_of_darkness": {"dread_knights": (12, 20), "ghost_dragons": (19, 32)},
    },
    "dungeon": {
        "warrens": {"troglodytes": (2, 3), "harpies": (3, 5), "evil_eyes": (4, 6)},
        "inner_labyrinths": {"medusas": (6, 12), "minotaurs": (8, 14)},
        "ancient_lairs": {"manticores": (10, 18), "black_dragons": (19, 33)},
    },
    "rampart": {
        "housing_estate": {"centaurs": (2, 3), "dwarves": (3, 4), "elves": (4, 7)},
        "spring_upon_arches": {"pegasi": (6, 10), "dendroids": (8, 15)},
        "cliff_behind_the_glade": {"unicorns": (11, 18), "gold_dragons": (22, 30)},
    },
    "fortress": {
        "den": {"gnolls": (2, 3), "lizardmen": (3, 5), "dragon_flies": (4, 7)},
        "swamp_lairs": {"basilisks": (6, 9), "gorgons": (9, 14)},
        "nest_upon_the_pond": {"wyverns": (12, 18), "hydras": (20, 28)},
    },
    "inferno": {
        "crucible_of_sins": {"familiars": (2, 3), "magogs": (3, 5), "cerberi": (4, 7)},
        "gates_of_abyss": {"demons": (6, 8), "pit_lords": (8, 15)},
        "hellfire_palace": {"efreet": (12, 18), "arch_devils": (22, 30)},
    },
    "tower": {
        "alchemical_workshops": {"gremlins": (0, 2), "gargoyles": (3, 4), "iron_golems": (4, 7)},
        "enchanted_towers": {"magi": (6, 11), "genies": (8, 12)},
        "golden_temples": {"nagas": (13, 18), "titans": (18, 32)},
    },
}
VALUABLES = ([(0, 0)] * 3, [(0, 0)] * 2, [(0, 1), (1, 2)])
"""The same for valuables, by tier. They are alike in every town."""


def test_every_dwelling_and_citadel_of_the_pack_is_tried_here():
    in_pack = {id for id, building in PACK.buildings.items() if building.kind in ("dwelling", "citadel")}
    assert in_pack == {f"{town}_{name}" for town in DWELLINGS for name in (*DWELLINGS[town], "citadel")}


@pytest.mark.rule("H-42")
@pytest.mark.parametrize("town", DWELLINGS)
@pytest.mark.parametrize("tier", range(3))
def test_a_dwelling_recruits_its_tier_and_with_the_citadel_reinforces_it_in_the_same_go(town, tier):
    dwelling, units = list(DWELLINGS[town].items())[tier]
    journey = in_town(town, stock=(200, 0, 10), built=f"{dwelling} citadel")
    assert journey.choices("recruit", "reinforce") == [f"recruit:{card}" for card in units]
    gold, valuables = 200, 10
    for id, card in enumerate(units):
        for step, (answer, side) in enumerate([(f"recruit:{card}", "few"), (f"reinforce:u{id}", "pack")]):
            journey.answer(answer)
            gold, valuables = gold - units[card][step], valuables - VALUABLES[tier][id][step]
            assert (journey.stock(), journey[card].side) == ((gold, 0, valuables), side)
    assert journey.choices("recruit", "reinforce") == []


@pytest.mark.rule("H-48")
@pytest.mark.parametrize(
    ("built", "choices"),
    [
        ("", []),
        ("citadel", []),
        ("towers", ["recruit:halberdiers", "recruit:marksmen"]),
        ("towers citadel", ["recruit:halberdiers", "recruit:marksmen", "reinforce:u0"]),
    ],
)
def test_reinforcing_needs_the_citadel_and_the_units_own_dwelling(built, choices):
    journey = in_town(stock=RICH, built=built, army="few griffins, few crusaders")
    assert journey.choices("recruit", "reinforce") == choices


@pytest.mark.parametrize(
    ("stock", "choices"),
    [
        ((11, 0, 9), []),
        ((20, 0, 0), ["recruit:champions"]),
        ((20, 0, 1), ["recruit:champions", "recruit:archangels"]),
    ],
)
def test_only_what_can_be_paid_for_is_offered(stock, choices):
    assert in_town(stock=stock, built="glory_of_erathia").choices("recruit") == choices


@pytest.mark.rule("H-37")
@pytest.mark.parametrize("action", ["build:castle_citadel", "venture:water_wheel"])
def test_the_purchases_of_a_round_are_made_in_one_go(action):
    journey = in_town(stock=RICH, built="towers", saved="water_wheel")
    journey.answer("recruit:griffins", action)
    assert journey.choices("recruit", "reinforce") == []
    assert journey.wait_for("turn", round=2).choices("recruit") == ["recruit:halberdiers", "recruit:marksmen"]


def test_a_set_aside_card_may_be_cashed_between_two_purchases():
    journey = in_town(stock=(4, 0, 0), built="towers", aside="estates")
    journey.answer("recruit:griffins", "cash:estates:0", "recruit:marksmen")
    assert (journey.army(), journey.stock()) == ("few griffins, few marksmen", (0, 0, 0))


@pytest.mark.rule("H-70")
def test_reinforcing_leaves_a_stun():
    journey = in_town(built="towers citadel", army="few griffins stunned")
    journey.answer("reinforce:u0")
    assert journey.army() == "pack griffins stunned"
