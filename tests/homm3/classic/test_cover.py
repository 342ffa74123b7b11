"""The cover that walls give to the defenders behind them."""

import pytest

from tests.homm3.classic.arenas import SiegeArena

pytestmark = pytest.mark.rule("H-104")


@pytest.mark.parametrize(
    ("shooter", "target", "damage"),
    [
        *[("E9", f"{row}{column}", 1) for row in "ABCDEFGHI" for column in (12, 13)],
        ("A1", "I13", 1),
        ("I10", "A12", 1),
        ("I12", "A12", 2),
        ("E5", "E11", 2),
        ("E5", "E10", 2),
        ("E5", "C10", 2),
    ],
)
def test_a_shot_from_outside_at_a_defender_inside_deals_one_less(shooter, target, damage):
    arena = SiegeArena(f"few magi {shooter}", f"few unicorns {target}")
    arena.attack("unicorns", 0)
    assert arena.hits() == [damage]


@pytest.mark.parametrize(("razed", "damage"), [("wall_1", 2), ("wall_2", 1)])
def test_only_the_wall_of_the_targets_row_counts(razed, damage):
    arena = SiegeArena("few magi C5", "few unicorns B12")
    arena.raze(razed)
    arena.attack("unicorns", 0)
    assert arena.hits() == [damage]


def test_a_shot_from_the_breach_has_no_cover_against_it():
    arena = SiegeArena("few magi C11", "few unicorns A13")
    arena.raze("wall_2")
    arena.attack("unicorns", 0)
    assert arena.hits() == [2]


def test_cover_takes_damage_no_lower_than_zero():
    arena = SiegeArena("few magi E5", "few hydras E12 damage=1")
    arena.attack("hydras", 0)
    assert (arena.hits(), arena.status("hydras")) == ([0], "few 1")


def test_cover_adds_to_the_penalty_and_holds_against_each_shot():
    arena = SiegeArena("pack marksmen E2", "few griffins E12")
    arena.attack("griffins", +1, 0, +1, +1)
    assert arena.hits() == [1, 2]


def test_cover_stops_neither_a_blow_nor_a_spell_nor_a_splash():
    arena = SiegeArena(
        "few griffins D12, pack magogs E6", "few unicorns E12 retaliated, few hydras E13", hand="magic_arrow"
    )
    arena.cast("magic_arrow", "hydras")
    arena.attack("unicorns", +1)
    arena.activate("magogs")
    arena.attack("hydras", 0)
    assert (arena.hits(), arena.status("hydras"), arena.status("unicorns")) == ([2, 0], "few 1", "few 3")


def test_an_attacker_inside_the_town_has_no_cover():
    arena = SiegeArena("few unicorns E12", "few magi E5")
    arena.activate("magi")
    arena.attack("unicorns", 0)
    assert arena.hits() == [2]
