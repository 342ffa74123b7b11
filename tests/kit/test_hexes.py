"""Outposts, and the nearest of several hexes. The rest of the grid is tested on the Heroes III board."""

from itertools import product

import pytest

from tablee.kit.bits import bit_set
from tablee.kit.hexes import HexGrid

GRID = HexGrid("ABC", 5)


def hexes(names):
    return bit_set(GRID.named[name] for name in names.split())


def test_an_outpost_has_a_name_and_a_centre_but_touches_nothing():
    grid = HexGrid("ABC", 5)
    outpost = grid.add_outpost("keep", (5, 0))
    assert (grid.named["keep"], grid.names[outpost]) == (outpost, "keep")
    x, y = grid.centre(grid.named["A5"])
    assert grid.centre(outpost) == (x + 1, y)
    assert (grid.all, grid.around[outpost], grid.grow(1 << outpost)) == (GRID.all, 0, 0)
    assert grid.shifted(grid.named["A5"], (1, 0)) is None
    assert grid.path(grid.named["A5"], outpost, grid.all) is None


def test_two_outposts_are_two_places():
    grid = HexGrid("ABC", 5)
    assert grid.add_outpost("east", (6, 1)) != grid.add_outpost("west", (-3, 1))


@pytest.mark.parametrize(
    ("start", "goals", "closed", "nearest"),
    [
        ("B3", "B1 B4", "", "B4"),
        ("B3", "B1 B5", "", "B1 B5"),
        ("B3", "B3 B4", "", "B3"),
        ("B1 B5", "B3 A5", "", "A5"),
        ("B3", "B1 B5", "B2", "B5"),
        ("B3", "B2 B5", "B2", "B5"),
        ("B3", "B1", "A2 B2 C2", ""),
        ("", "B1", "", ""),
        ("B3", "", "", ""),
    ],
)
def test_the_nearest_goals_over_passable_hexes(start, goals, closed, nearest):
    assert GRID.nearest(hexes(start), hexes(goals), GRID.all ^ hexes(closed)) == hexes(nearest)


def test_the_straight_path_is_the_one_that_a_search_finds():
    grid = HexGrid("ABCDE", 6)
    for start, end in product(grid.names, repeat=2):
        for passable in (grid.all, grid.all & ~(1 << grid.named["C3"] | 1 << grid.named["B4"])):
            assert grid.path(start, end, passable) == grid._detour(start, end, passable)
