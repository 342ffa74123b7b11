"""The board of squares."""

import pytest

from tablee.kit.bits import members
from tablee.kit.squares import (
    MOST_COLUMNS,
    coordinates,
    neighbours,
    offset_from,
    spread,
    square,
    square_name,
    turned,
)


def on_board(squares):
    return {(x, y) for x, y in map(coordinates, members(squares)) if x < MOST_COLUMNS}


def test_a_square_is_named_by_column_then_row():
    assert [square_name(square(x, y)) for x, y in [(0, 0), (2, 1), (14, 11)]] == ["A1", "C2", "O12"]


def test_a_quarter_turn_is_clockwise_with_y_pointing_down():
    assert [turned((1, -2), n) for n in range(5)] == [(1, -2), (2, 1), (-1, 2), (-2, -1), (1, -2)]


@pytest.mark.parametrize(("x", "y", "count"), [(3, 3, 8), (0, 0, 3), (0, 3, 5), (MOST_COLUMNS - 1, 3, 5)])
def test_neighbours_are_a_kings_move_away_and_never_wrap(x, y, count):
    found = on_board(neighbours(square(x, y)))
    assert len(found) == count
    assert {max(abs(a - x), abs(b - y)) for a, b in found} == {1}


def test_spreading_keeps_each_square_and_adds_its_neighbours():
    two = 1 << square(0, 0) | 1 << square(2, 0)
    assert on_board(spread(two)) == {(x, y) for x in range(4) for y in range(2)}


def test_offsets_that_leave_the_board_are_dropped():
    offsets = [(-3, 0), (0, -2), (MOST_COLUMNS, 0), (-1, -1), (2, 3)]
    assert members(offset_from(square(1, 1), offsets)) == [square(0, 0), square(3, 4)]
