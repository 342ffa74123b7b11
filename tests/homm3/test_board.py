"""The hexes, and moving over them."""

import pytest

from tablee.games.homm3.rules.board import GRID, ZONES
from tablee.kit.bits import members
from tests.homm3.arena import Arena

LAKE = "D6 D7 E5 E6 E7"
HEX = GRID.named


def names(hexes):
    return {GRID.names[hex] for hex in members(hexes)}


@pytest.mark.rule("H-106")
def test_the_board_has_nine_rows_of_thirteen_and_every_other_row_sits_to_the_right():
    assert names(GRID.all) == {f"{row}{column}" for row in "ABCDEFGHI" for column in range(1, 14)}
    shifts = [GRID.centre(HEX[f"{row}1"])[0] - GRID.centre(HEX["B1"])[0] for row in "ABCDEFGHI"]
    assert shifts == [0.5, 0, 0.5, 0, 0.5, 0, 0.5, 0, 0.5]


@pytest.mark.rule("H-107")
def test_the_zones_are_the_two_outer_columns_of_each_side():
    assert names(ZONES["left"]) == {f"{row}{column}" for row in "ABCDEFGHI" for column in (1, 2)}
    assert names(ZONES["right"]) == {f"{row}{column}" for row in "ABCDEFGHI" for column in (12, 13)}


@pytest.mark.rule("H-108")
def test_case_1_neighbours_and_distances():
    assert names(GRID.around[HEX["E7"]]) == {"D7", "D8", "E6", "E8", "F7", "F8"}
    assert names(GRID.around[HEX["D7"]]) == {"C6", "C7", "D6", "D8", "E6", "E7"}
    assert names(GRID.around[HEX["B1"]]) == {"A1", "B2", "C1"}
    assert GRID.distance(HEX["E2"], HEX["E12"]) == 10
    assert GRID.distance(HEX["A1"], HEX["I13"]) == 16


@pytest.mark.rule("H-108")
def test_neighbours_are_the_hexes_at_distance_one_even_at_the_edges():
    for a in GRID.names:
        assert members(GRID.around[a]) == sorted(b for b in GRID.names if GRID.distance(a, b) == 1)


@pytest.mark.rule("H-108")
@pytest.mark.parametrize(
    ("origin", "target", "behind"),
    [("E6", "E7", "E8"), ("D7", "E7", "F8"), ("F7", "E7", "D8"), ("E12", "E13", None), ("B1", "A1", None)],
)
def test_straight_behind(origin, target, behind):
    assert GRID.names.get(GRID.behind(HEX[target], HEX[origin])) == behind


@pytest.mark.rule("H-20", "H-82")
@pytest.mark.parametrize(
    ("unit", "arrives"),
    [("few halberdiers E4", False), ("few crusaders E4", True), ("few wraiths E4 prayer=-1", True)],
)
def test_case_3_the_lake_takes_five_steps_on_foot_and_four_in_the_air(unit, arrives):
    assert ("E8" in Arena(unit, "few gnolls A13", obstacles=LAKE).hexes()) == arrives


@pytest.mark.rule("H-82")
def test_a_unit_moves_up_to_its_initiative():
    within = {name for name, hex in HEX.items() if 0 < GRID.distance(HEX["E7"], hex) <= 4}
    assert Arena("few halberdiers E7", "few gnolls A13").hexes() == within


@pytest.mark.rule("H-20", "H-77")
@pytest.mark.parametrize(("unit", "gets_out"), [("crusaders", False), ("zealots", False), ("griffins", True)])
def test_units_and_obstacles_block_all_but_flyers_who_must_land_on_a_free_hex(unit, gets_out):
    arena = Arena(f"few {unit} B1, few halberdiers A1", "few gnolls B2", obstacles="C1")
    assert bool(arena.hexes()) == gets_out
    assert arena.hexes().isdisjoint({"A1", "B1", "B2", "C1"})


@pytest.mark.rule("H-20", "H-23")
def test_a_unit_moves_once_then_attacks_only_an_adjacent_enemy():
    arena = Arena("few vampires E2", "few gnolls E6, few hydras E8")
    assert not arena.offered("attack")
    arena.move("E5")
    assert (arena.targets("attack"), arena.hexes()) == ({"E6"}, set())


@pytest.mark.rule("H-20")
def test_an_attack_ends_the_activation():
    arena = Arena("few vampires E5", "few hydras E6", hand="magic_arrow")
    arena.attack("hydras", 0)
    assert arena.asked == (0, "pause")


@pytest.mark.rule("H-23")
def test_walking_away_from_an_enemy_costs_nothing():
    arena = Arena("few crusaders E5", "few hydras E6")
    arena.move("E1")
    assert (arena.where("crusaders"), arena.status("crusaders")) == ("E1", "few 0")
