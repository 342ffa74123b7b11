"""Shapes, their orientations and their places on a grid."""

import pytest

from tablee.kit.bits import members
from tablee.kit.polyominoes import drawn, free_placements, orientations, placements, rotated


def test_a_picture_is_read_without_its_margins():
    assert drawn(".../.#./.##") == ((0, 0), (0, 1), (1, 1))


def test_a_shape_turns_clockwise():
    turns = ["#./#./##", "###/#..", "##/.#/.#", "..#/###"]
    assert [rotated(drawn(turns[0]), quarters) for quarters in range(4)] == list(map(drawn, turns))


@pytest.mark.parametrize(
    ("picture", "ways", "places"),
    [
        ("#", 1, 25),
        ("#/#", 2, 40),
        ("##/##", 1, 16),
        ("###/.#.", 4, 48),
        (".##/##.", 4, 48),
        ("#./#./##", 8, 96),
    ],
)
def test_each_orientation_and_each_place_counts_once(picture, ways, places):
    found = free_placements(drawn(picture), 5)
    assert (len(orientations(drawn(picture))), len(found), len(set(found))) == (ways, places, places)


def test_a_place_lies_wholly_inside_the_grid():
    found = [members(cells) for cells in placements(drawn("##/.#"), 3)]
    assert found == [[0, 1, 4], [1, 2, 5], [3, 4, 7], [4, 5, 8]]
    assert placements(drawn("####"), 3) == ()
