"""Sandro's Cloak of the Undead King."""

import pytest

from tablee.games.homm3.rules.units import side
from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-34")


def shot_at(unit, hand, shooter="few marksmen"):
    return Arena(f"{unit}, few liches A1", f"{shooter} E8", hand=hand, heroes=("sandro", "catherine"))


def shoot(arena, die):
    arena.activate("E8")
    arena.attack("E2", die)
    return arena.status("E2")


@pytest.mark.parametrize(
    ("card", "unit", "name", "figures"),
    [
        ("sandro_1", "pack skeletons", "horde", (3, 1, 2, 6)),
        ("sandro_4", "pack zombies", "horde", (4, 1, 3, 5)),
        ("sandro_6", "pack skeletons", "legion", (4, 1, 2, 6)),
        ("sandro_6", "few skeletons", "legion", (4, 1, 2, 6)),
    ],
)
def test_a_cloak_is_a_fresh_side_with_no_ability(card, unit, name, figures):
    arena = shot_at(f"{unit} E2 damage=1", card)
    arena.play(card)
    now = side(arena.game, arena["E2"])
    assert (now.attack, now.defense, now.health, now.initiative, now.abilities) == (*figures, {})
    assert (arena.status("E2"), arena.cards("table")) == (f"{name} 0", card)


def test_a_horde_needs_its_own_pack():
    arena = Arena(
        "few skeletons A1, few zombies E1, pack wraiths I1", "pack skeletons E8", hand="sandro_1 sandro_4"
    )
    assert not arena.offered("play")


def test_the_excess_joins_the_damage_beneath_and_the_cloak_is_discarded():
    arena = shot_at("pack zombies E2 damage=1", "sandro_4", "pack zealots")
    arena.play("sandro_4")
    assert shoot(arena, +1) == "pack 2"
    assert (arena.cards("table"), arena.cards("discard")) == ("", "sandro_4")


@pytest.mark.parametrize("cards", [("sandro_1", "sandro_6"), ("sandro_6", "sandro_1")])
def test_a_legion_lies_above_a_horde_whichever_came_first(cards):
    arena = shot_at("pack skeletons E2 damage=1", "sandro_1 sandro_6")
    for card in cards:
        arena.play(card)
    assert [shoot(arena, die) for die in (0, 0, +1, 0)] == ["legion 1", "horde 0", "pack 1", "few 0"]


def test_one_blow_can_fell_every_side():
    arena = shot_at("pack skeletons E2", "sandro_1", "pack titans")
    arena.play("sandro_1")
    assert shoot(arena, +1) == "destroyed"


def test_a_cloak_can_be_put_on_as_the_unit_is_attacked():
    arena = shot_at("pack skeletons E2 damage=1", "sandro_1")
    arena.activate("E8")
    arena.declare("E2", 0)
    arena.play("sandro_1", at="attack")
    assert (arena.status("E2"), arena.cards("table")) == ("horde 1", "sandro_1")
