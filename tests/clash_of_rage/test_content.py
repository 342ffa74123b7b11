"""The built-in pack keeps its printed figures and the invariants of its maps, however ours are tuned."""

import pytest

from tablee.games.clash_of_rage.board import board_of, steps_from
from tablee.games.clash_of_rage.pack import builtin_pack
from tablee.games.clash_of_rage.scenarios import BOOK
from tests.clash_of_rage.fixed import PACK as FIXED

PACK = builtin_pack()
each_layout = pytest.mark.parametrize("layout", PACK.layouts)


@pytest.mark.rule("C-7", "C-9", "C-13", "C-19", "C-28", "C-57", "C-71", "C-78")
def test_the_printed_figures():
    figures = PACK.figures
    assert (figures.hand, figures.market, figures.city_crystals, figures.forging_prices) == (3, 6, 3, (6, 3))
    assert (figures.wound_faces, figures.most_dice) == (4, 10)
    assert [(unit.figures, unit.move) for unit in PACK.sheet("").units] == [(15, 2)] * 3
    assert (PACK.setups["6"].turn_limit, PACK.setups["13"].turn_limit) == (4, 3)
    assert set(PACK.clans) == {"godleif", "bohorg", "steamfield", "tomb"}
    assert PACK.setups.keys() == BOOK.chapters.keys()


@pytest.mark.rule("C-1")
@each_layout
def test_each_player_brings_a_tile_of_seven_territories(layout):
    board = board_of(PACK, layout)
    assert len(board.tiles) == int(layout[1:])
    for tile in board.tiles:
        assert sorted(board.ground[at] for at in tile) == ["city", "forge", *["plain"] * 4, "stone"]
        assert set(board.adjacent[tile[0]]) == set(tile[1:])


@pytest.mark.rule("C-3", "C-86")
@each_layout
def test_on_foot_a_bastion_is_two_steps_from_its_forge_three_from_its_city_and_four_from_the_hub(layout):
    board = board_of(PACK, layout)
    assert sorted(board.sites) == sorted(board.all("bastion"))
    for site, tile in zip(board.sites, board.tiles, strict=True):
        steps = {board.ground[at]: board.foot_distances[site][at] for at in (*tile, *board.all("hub"))}
        assert (steps["forge"], steps["city"], steps.get("hub", 4)) == (2, 3, 4)


@each_layout
def test_every_layout_is_connected_on_foot_even_with_the_hub_closed(layout):
    board = board_of(PACK, layout)
    assert steps_from(board.sites[0], board.on_foot | {board.hub: ()}).keys() == board.ground.keys()


@pytest.mark.rule("C-1", "C-2")
def test_tiles_are_turned_and_joined_as_their_layout_says():
    sizes = {name: len(board_of(FIXED, name).ground) - int(name[1:]) for name in FIXED.layouts}
    assert sizes == {"N2": 14, "N3": 21, "N4": 28, "H2": 17, "H3": 25, "H4": 29}
    board = board_of(FIXED, "N3")
    assert [board.places[site] for site in board.sites] == [(-1, -1), (4, 0), (-2, 5)]
    assert {board.places[at]: kind + 1 for at, kind in board.stones.items()} == {
        (0, -1): 1,
        (2, 2): 2,
        (0, 3): 2,
    }
    assert set(board.adjacent["B3"]) - set(board.on_foot["B3"]) == {"A3"}
