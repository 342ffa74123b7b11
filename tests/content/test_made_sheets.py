"""No booklet pictures a made scenario, so its set-up sheet must."""

from tablee.games import find_box
from tablee.kit.companion.screen import ShownDiagram, ShownGrid
from tablee.server.companion.sheets import new_sheet
from tests.content.owners import edited


def figures(game, base, changes):
    contents = find_box(game).contents
    pack = edited(contents, changes, contents.make_scenario(contents.builtin(), "mine", base))
    sheet = new_sheet(f"{game}/{base}", 2, {}, "en", contents.derive(pack, "mine")[1])
    return {type(figure): figure for section in sheet.sections for figure in section.figures}


def test_kingdom_rush_shows_the_map_and_the_order_of_the_stacks():
    shown = figures("kingdom-rush", "1", {"setups.mine.stacks.#0.cards": "P2 1R"})
    assert shown[ShownGrid].rows[1][1] == "Portal, level 2 · Red horde, wave 1"
    third_row = [spot.text for spot in shown[ShownDiagram].spots if spot.y == 2]
    assert third_row == ["", "", "→", "→1", "→", "X"]


def test_clash_of_rage_shows_where_each_tile_lies():
    spots = figures("clash-of-rage", "2", {"layouts.N2.tiles.#1.tile": "T3"})[ShownDiagram].spots
    assert {spot.text: spot.x for spot in spots if spot.text} == {"T2": 0, "T3": 2.5}
