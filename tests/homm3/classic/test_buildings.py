"""The buildings that act in a classic combat, and the cards that do not."""

import pytest

from tablee.kit.piles import new_pile
from tests.homm3.classic.arenas import BattleArena, NeutralsArena, SiegeArena

COVER = "necropolis_cover_of_darkness"
OBELISK = "fortress_blood_obelisk"
CAGE = "fortress_cage_of_warlords"
CLOUDS = "inferno_brimstone_stormclouds"


@pytest.mark.parametrize("combat", [BattleArena, SiegeArena])
def test_the_cover_of_darkness_costs_an_enemy_hero_one_card_as_the_combat_starts(combat):
    arena = combat(
        "few liches A1", "few harpies E6", hand="luck", enemy_hand="luck luck", buildings=(COVER, "")
    )
    assert (arena.asked, len(arena.offered("building"))) == ((0, "opening"), 1)
    arena.choose("building", COVER)
    arena.reach("opening", 0)
    assert (arena.cards(seat=1), arena.cards("discard", 1), arena.offered("building")) == ("luck", "luck", [])


def test_the_cover_of_darkness_cannot_wait_for_an_activation():
    arena = BattleArena("few liches A1", "few harpies E6", enemy_hand="luck", buildings=(COVER, ""))
    arena.reach("orders")
    assert not arena.offered("building")


def test_no_building_acts_against_neutrals_nor_any_that_belongs_to_a_turn():
    town = {"hand": "luck", "deck": "haste", "gold": (9, 0)}
    others = ("inferno_castle_gate dungeon_mana_vortex", "")
    for arena in (
        NeutralsArena("few liches A1", "boars E6", buildings=(COVER, ""), **town),
        BattleArena("few liches A1", "few harpies E6", enemy_hand="luck", buildings=others, **town),
    ):
        assert (arena.asked, arena.offered("building")) == ((0, "opening"), [])


def ended(combat, buildings, winner):
    """The defender's discards are, from the top: defense, slow, haste, luck, power."""
    armies = ["few harpies E6", "few harpies E6"]
    armies[winner] = "few zealots E2"
    arena = combat(*armies, buildings=buildings, discard="bless attack")
    arena.game.players[1].discard = new_pile("hero 1", ["power", "luck", "haste", "slow", "defense"])
    arena.activate("zealots")
    arena.attack("harpies", 0)
    return arena


@pytest.mark.parametrize("winner", [0, 1])
def test_the_blood_obelisk_searches_four_discards_after_a_siege_of_its_town(winner):
    arena = ended(SiegeArena, ("", OBELISK), winner)
    assert arena.asked == (1, "search_discards")
    assert {choice.name for choice in arena.offered("take")} == {"defense", "slow", "haste", "luck"}
    arena.choose("take", "haste")
    assert (arena.cards(seat=1), arena.cards("discard", 1)) == ("haste", "defense luck power slow")
    assert arena.result == ((winner,), "victory")


@pytest.mark.parametrize(("combat", "buildings"), [(SiegeArena, (OBELISK, "")), (BattleArena, ("", OBELISK))])
def test_the_blood_obelisk_does_nothing_for_a_besieger_or_in_the_open(combat, buildings):
    arena = ended(combat, buildings, 0)
    assert (arena.result, arena.cards(), arena.cards(seat=1)) == (((0,), "victory"), "", "")


@pytest.mark.parametrize(("cubes", "hits"), [(0, [2, 2]), (1, [3, 2]), (2, [4, 2])])
def test_each_of_the_cages_cubes_buys_one_attack_for_one_strike(cubes, hits):
    arena = BattleArena(
        "pack marksmen E2", "few pegasi E6, few gnolls A1", buildings=(CAGE, ""), cubes=(2, 0)
    )
    arena.declare("pegasi", 0, 0)
    assert [choice.name for choice in arena.offered("cube")] == ["attack"]
    for _ in range(cubes):
        arena.choose("cube")
    arena.settle()
    assert (arena.hits(), arena.game.players[0].cubes) == (hits, 2 - cubes)


def test_a_cube_buys_one_defense_against_neutrals_too():
    arena = NeutralsArena("few gnolls E2", "zealots E6", buildings=(CAGE, ""), cubes=(1, 0))
    arena.roll(0)
    arena.activate("zealots")
    arena.choose("cube", "defense")
    assert (arena.hits(), arena.game.players[0].cubes) == ([1], 0)


def test_the_stormclouds_add_one_power_once_to_each_spell():
    arena = BattleArena(
        "few efreet A1", "few hydras E6", hand="magic_arrow magic_arrow", buildings=(CLOUDS, ""), cubes=(3, 0)
    )
    for damage, cubes in [(2, 2), (4, 1)]:
        arena.cast("magic_arrow", "hydras")
        arena.choose("cube", "power")
        assert not arena.offered("cube")
        arena.settle()
        assert (arena["hydras"].damage, arena.game.players[0].cubes) == (damage, cubes)
        arena.next_round()


def test_a_stormclouds_cube_brings_a_higher_tier_within_a_spells_reach_and_buys_no_attack():
    arena = BattleArena(
        "few zealots E2", "few gorgons E6", hand="blind", buildings=(CLOUDS, ""), cubes=(2, 0)
    )
    arena.cast("blind", "gorgons")
    arena.choose("cube", "power")
    assert arena["gorgons"].paralysed
    arena.declare("gorgons", 0)
    assert arena.asked == (0, "pause")


@pytest.mark.parametrize("card", ["estates", "endless_bag_of_gold", "logistics", "diplomacy", "necromancy"])
def test_a_card_for_the_map_or_the_purse_only_pays_a_discard(card):
    arena = BattleArena("few zealots E2", "few unicorns E6", hand=f"{card} titans_gladius")
    arena.reach("orders")
    assert not arena.offered("play")
    arena.declare("unicorns", 0)
    arena.play("titans_gladius")
    assert (arena.hits(), arena.cards("discard")) == ([5], f"{card} titans_gladius")
