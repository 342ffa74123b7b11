"""The Fire Wall, and the paths that units take near it."""

import pytest

from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-84", "H-85")

CORRIDOR = "A5 B5 C5 D5 F5 G5 H5 I5"
"""Leaves E5 as the only way across."""


def lit(army, hex="E5", power=0, hand="", **position):
    arena = Arena(army, "few zombies A13", hand=f"fire_wall {hand}" + " power" * power, **position)
    arena.cast("fire_wall", power=power)
    arena.choose("hex", hex=hex)
    arena.settle()
    return arena


@pytest.mark.parametrize(("power", "damage"), [(0, 1), (2, 2), (4, 3)])
def test_a_unit_may_stop_in_it_and_burns_once(power, damage):
    arena = lit("few champions E3", power=power)
    arena.move("E5")
    arena.next_round()
    arena.move("E6")
    assert (arena["champions"].damage, arena.cards("table")) == (damage, "fire_wall")


def test_it_goes_on_any_free_hex_without_a_fire():
    arena = lit("few champions E3", hand="fire_wall", obstacles="E7")
    arena.next_round()
    arena.cast("fire_wall")
    assert len(arena.hexes("hex")) == 117 - 4
    assert arena.hexes("hex").isdisjoint({"E3", "E5", "E7", "A13"})


@pytest.mark.parametrize(
    ("unit", "to", "damage"),
    [
        ("few champions", "E7", 1),
        ("few zealots", "E7", 1),
        ("few griffins", "E7", 0),
        ("few griffins", "E5", 1),
        ("pack efreet", "E5", 0),
        ("few gargoyles", "E5", 0),
        ("few unicorns", "E7", 0),
    ],
)
def test_who_burns_in_a_corridor(unit, to, damage):
    arena = lit(f"{unit} E3", obstacles=CORRIDOR)
    arena.move(to)
    assert (arena.where("E3"), arena["E3"].damage) == (to, damage)


@pytest.mark.parametrize(("to", "damage"), [("E6", 0), ("E7", 1)])
def test_a_unit_walks_round_the_fire_if_it_has_the_steps(to, damage):
    arena = lit("few gnolls E3")
    arena.move(to)
    assert arena["gnolls"].damage == damage


def test_a_unit_that_flips_on_the_way_goes_on():
    arena = lit("pack halberdiers E3 damage=1", obstacles=CORRIDOR)
    arena.move("E8")
    assert (arena.where("halberdiers"), arena.status("halberdiers")) == ("E8", "few 0")


def test_a_unit_destroyed_on_the_way_ends_its_activation():
    arena = lit("few halberdiers E3 damage=1, few griffins A1", obstacles=CORRIDOR)
    arena.move("E7")
    assert (arena.status("halberdiers"), arena.asked) == ("destroyed", (0, "pause"))


def test_the_last_unit_walking_into_it_loses_the_battle():
    arena = lit("few halberdiers E3 damage=1")
    arena.move("E5")
    assert arena.match.outcome.winners == (1,)


def test_demons_summoned_onto_it_burn():
    arena = lit("pack pit_lords E4, few magogs A1 damage=1 poison=1")
    arena.activate("magogs")
    arena.activate("pit_lords")
    arena.choose("other", "summon_demons")
    arena.choose("hex", hex="E5")
    assert arena.status("demons") == "few 1"


def test_a_unit_teleported_or_swapped_onto_it_burns():
    arena = lit("few griffins E3, few crusaders A1", hand="teleport tactics")
    arena.next_round()
    arena.cast("teleport", "griffins")
    arena.choose("hex", hex="E5")
    arena.play("tactics", 1, on="griffins")
    assert (arena["griffins"].damage, arena["crusaders"].damage) == (1, 1)
