"""Where things go: the tiles of a scenario, the compass, site tokens and corruption."""

from collections import Counter

import pytest

from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.rules.general.compass import by_compass, farthest
from tablee.games.euthia.rules.general.corruption import corrupt_nearest
from tablee.games.euthia.rules.general.placement import choose_site, draw_site
from tablee.games.euthia.rules.general.towers import place_minion
from tablee.games.euthia.rules.land import obstacles
from tablee.games.euthia.state import Familiar
from tests.euthia.fixed import PACK, begin
from tests.euthia.stage import Stage


@pytest.mark.rule("S-15")
@pytest.mark.parametrize(
    ("scenario", "players", "counts"),
    [
        pytest.param(1, 3, [7, 10, 7, 8, 6], marks=pytest.mark.rule("S-35")),
        pytest.param(2, 4, [6, 11, 10, 10, 7], marks=pytest.mark.rule("S-50")),
        pytest.param(3, 4, [4, 12, 9, 9, 6], marks=pytest.mark.rule("S-62")),
        pytest.param(4, 1, [5, 6, 6, 5, 5], marks=pytest.mark.rule("S-81")),
        pytest.param(5, 2, [7, 7, 8, 7, 5], marks=pytest.mark.rule("S-99")),
        pytest.param(6, 1, [2, 3, 6, 7, 5], marks=pytest.mark.rule("S-116")),
        pytest.param(7, 3, [7, 7, 9, 7, 7], marks=pytest.mark.rule("S-135")),
    ],
)
def test_the_stack_holds_the_tiles_of_the_table_chapter_after_chapter(scenario, players, counts):
    game = begin(scenario, players).game
    tiles = [PACK.tiles[card.face] for card in (*game.laid, *reversed(game.stack))]
    chapters = [tile.chapter for tile in tiles if tile.group not in ("start", "dimension")]
    assert chapters == sorted(chapters)
    assert list(Counter(chapters).values()) == counts


@pytest.mark.rule("S-9")
def test_x2_a_compass_framed_on_north_takes_the_northernmost():
    assert farthest(["0,0", "4,-1", "-2,-3", "1,2"], "north", True) == "-2,-3"


@pytest.mark.rule("S-9", "S-10")
@pytest.mark.parametrize(
    ("first", "clockwise", "place"),
    [
        ("north", True, "2,-1"),
        ("north", False, "-1,-1"),
        ("east", True, "1,1"),
        ("east", False, "2,-1"),
        ("south", True, "-2,1"),
        ("west", True, "-1,-1"),
    ],
)
def test_a_tie_goes_on_along_the_arrow(first, clockwise, place):
    assert farthest(["-1,-1", "2,-1", "1,1", "-2,1", "0,0"], first, clockwise) == place


@pytest.mark.rule("S-10")
def test_a_compass_tile_is_drawn_only_for_a_choice_and_its_pile_is_rebuilt():
    stage = Stage(5)
    assert (by_compass(stage.game, ["1,0"]), stage.events("compass")) == ("1,0", [])
    for _ in range(20):
        by_compass(stage.game, ["1,0", "2,0"])
    assert len(stage.events("compass")) == 20


@pytest.mark.rule("S-11")
def test_every_figure_but_an_elemental_is_an_obstacle():
    stage = Stage(
        5, "eltrea dral", "4,0 fire; 5,0 lake+1", hex="1,0", familiar=Familiar("owl", "dark", "2,0")
    )
    stage.alter("4,0", corrupted=True)
    stage.put(demon="3,0")
    place_minion(stage.game, "1,1", 1, "S-109")
    assert obstacles(stage.game) == {"0,0c", "1,0", "2,0", "3,0", "1,1"}


@pytest.mark.rule("S-17")
def test_site_tokens_are_drawn_until_one_names_a_site_with_no_obstacle():
    stage = Stage(5, land="1,0 water; 2,0 mountain; 3,0 mountain+1; 4,0 treasure1", hex="1,0")
    stage.top("site", "site_water site_mountain site_treasure1")
    stage.top("compass", "east")
    assert draw_site(stage.game) == "3,0"
    assert [card.face for card in stage.game.decks["site"].discards] == ["site_water", "site_mountain"]


@pytest.mark.rule("S-17")
def test_the_site_tokens_are_reshuffled_when_they_run_out():
    stage = Stage(5, land="2,0 mountain")
    assert {draw_site(stage.game) for _ in range(5)} == {"2,0"}


@pytest.mark.rule("S-18", "S-233")
def test_a_site_without_a_token_of_any_kind_is_preferred_and_else_its_tokens_are_banked():
    stage = Stage(5, land="1,0 lake 0:blank 1:interaction; 2,0 lake; 3,0 merchants 1:trade")
    assert (choose_site(stage.game, ("lake", "merchants")), stage.each("banked")) == ("2,0", [0, 0])
    stage.give(hex="2,0")
    assert (choose_site(stage.game, ("lake",)), stage.each("banked")) == ("1,0", [1, 1])
    assert stage.tokens("1,0") == ""


def by_a_tower(land, heroes="dral keleia", **fields):
    """2,0 and 4,0 are 2 away from its centre, and 1,0 and 5,0 are 3 away."""
    return Stage(1, heroes, f"3,0c tower; {land}", **fields)


@pytest.mark.rule("S-20")
def test_corruption_skips_a_hero_but_not_a_familiar_and_leaves_tokens():
    land = "2,0 merchants; 1,0 alchemists 1:trade; -3,0 merchants"
    stage = by_a_tower(land, "eltrea dral", hex="2,0", familiar=Familiar("owl", "dark", "1,0"))
    corrupt_nearest(stage.game, "3,0c", 1, POSTS)
    assert (stage.where("corrupted"), stage.tokens("1,0")) == ({"1,0"}, "1 trade")


@pytest.mark.rule("S-20")
def test_corruption_passes_over_what_is_corrupted_and_stops_when_nothing_is_left():
    stage = by_a_tower("2,0 merchants; 5,0 alchemists; 4,0 lake")
    stage.alter("2,0", corrupted=True)
    corrupt_nearest(stage.game, "3,0c", 3, POSTS)
    assert stage.logged("corrupted", "hex") == ["5,0"]
