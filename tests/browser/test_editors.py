"""Each kind of picture is edited by clicking, and stored as its sheet would have it."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.painter import Painter
from tests.browser.screen import LAPTOP, PHONE
from tests.browser.test_workshop import BOTS_MS


@pytest.fixture
def painter(server, new_screen, request):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        http.headers["authorization"] = f"Bearer {server.owner_key}"
        yield lambda game, device=LAPTOP: Painter(new_screen(**device), http, game, request.node.name[5:60])


def test_a_horde_is_clicked_put_on_a_pile_and_met_in_play(painter):
    owner = painter("kingdom-rush")
    screen, page = owner.screen, owner.page
    owner.open("hordes", "0G1")
    screen.button("Copy").click()
    page.keyboard.type("mine\n")
    owner.arrives_at("hordes", "mine")
    screen.button("Clear").click()
    owner.drag("A1", "D1")
    owner.paint("Speed", "A3", "B3", "B3")
    owner.paint("Large enemy", "E5")
    owner.place("A5").press("h")
    owner.paint("Reinforcement", "C3", "A1")
    assert owner.faulty_places() == ["A1"]
    assert screen.serious_faults() == []
    page.keyboard.press("Control+z")
    screen.button("Card 1: Green horde, wave 0").click()
    screen.button("Red horde, wave 7").click()
    assert owner.stored() == {"back": "7R", "cells": "oooo./...../s..../...LL/h..LL", "reinforcements": "C3"}

    owner.open("setups", "1")
    pile = page.get_by_role("group", name="Starting hordes")
    pile.get_by_role("button", name="Add cards").click()
    screen.button("Red horde, wave 7").click()
    screen.carry(pile.locator("[data-place='3']"), pile.locator("[data-place='0']"))
    page.mouse.up()
    expect(pile.get_by_role("alert")).to_contain_text("4 starting hordes")
    pile.locator("[data-place='3']").press("Delete")
    assert owner.stored()["start"] == "7R 0G 0G"

    screen.button("Done").click()
    screen.button("Check and install").click()
    screen.dialog.get_by_role("link", name="Play with it").click(timeout=BOTS_MS)
    screen.button("Play").click()
    met = page.locator(".tray .tray-art[data-kind=red] .printed")
    for mark, count in {"plain": 5, "speed": 1, "large": 1, "healer": 1}.items():
        expect(met.and_(page.locator(f"[data-mark={mark}]"))).to_have_count(count)


def test_a_map_is_drawn_and_its_dead_end_shown(painter):
    owner = painter("kingdom-rush")
    owner.open("maps", "fork")
    for button in ("Clear", "Less: Rows", "Less: Rows"):
        owner.screen.button(button).click()
    owner.paint("Spawn token", "A1", "A3")
    owner.paint("Exit", "F1", "F2")
    owner.paint("Building site", "C1", "D1", "C3", "D3")
    owner.paint("Path")
    owner.drag("A1", "B1", "B2", "D2")
    assert owner.faulty_places() == ["D2", "A3"]
    owner.drag("A3", "B3", "B2", "F2")
    owner.paint(None, "C2")
    assert owner.faulty_places() == ["C2"]
    owner.screen.button("Undo").click()
    owner.page.keyboard.press("Control+y")
    assert owner.faulty_places() == ["C2"]
    expect(owner.screen.button("Redo")).to_be_disabled()
    owner.screen.button("Undo").click()
    owner.paint("Starting horde")
    owner.drag("E2", "C2")
    owner.paint("Track", "E1")
    assert owner.stored() == {
        "rows": ["1 v a b . .", ". > > > > X", "2 ^ c d . ."],
        "start": [[4, 1], [3, 1], [2, 1]],
        "tracks": {"blackburn": [[4, 0]]},
    }


def test_a_tower_gets_a_new_shape_by_touch_and_its_reach_by_keyboard(painter):
    owner = painter("kingdom-rush", PHONE)
    screen, page = owner.screen, owner.page
    owner.open("towers", "archer")
    screen.button("Tile: I2").tap()
    screen.button("Draw a new one").tap()
    screen.button("Clear").tap()
    with screen.finger(owner.place("B3"), owner.place("D3")):
        pass
    owner.paint(None, "B2")
    assert owner.stored("shapes", "archer-1") == "#../###"
    screen.button("Turn").tap()
    assert owner.stored("shapes", "archer-1") == "##/#./#."
    screen.button("Done").first.tap()
    expect(page.locator(".row-preview .shape")).to_have_css("--rows", "3")
    assert owner.stored()["attack"]["shots"] == [{"tile": "archer-1"}]

    owner.open("reaches", "line")
    owner.place("0,-2").press("Enter")
    for key in ("ArrowRight", "Shift+ArrowRight"):
        page.keyboard.press(key)
    assert owner.stored() == [[0, -1], [1, -2], [2, -2]]


def test_a_tile_is_built_on_and_a_layout_put_together(painter):
    owner = painter("clash-of-rage")
    owner.open("tiles", "T1")
    owner.paint("City", 2)
    owner.drag(5, 4)
    owner.paint("Boulder", "spoke_boulders/1", "spoke_boulders/3", "rim_boulders/0")
    built = {"city": 2, "forge": 0, "stone": 4, "stone_type": 1}
    assert owner.stored() == built | {"spoke_boulders": [3], "rim_boulders": [0, 5]}

    owner.open("layouts", "N2")
    owner.drag("2,1", "1,1")
    assert "1,1" in owner.faulty_places()
    owner.paint("Eraser", "1,1")
    owner.paint("T3", "2,1", "2,1")
    owner.paint("Hub", "-2,0", "0,-2")
    owner.paint("Link", "-1,2")
    tiles = [{"tile": "T2", "centre": [0, 0], "rotation": 5}, {"tile": "T3", "centre": [2, 1], "rotation": 1}]
    assert owner.stored() == {"tiles": tiles, "hub": [0, -2], "links": [[-1, 2]]}


def test_obstacles_and_walls_are_drawn_on_their_hexes(painter):
    owner = painter("homm3")
    owner.open("obstacles", "log")
    owner.paint(None, "1,0", "0,1")
    assert owner.stored()["cells"] == [[0, 0], [0, 1]]

    owner.open("layouts", "quick_start")
    owner.paint("Skeleton", "A4")
    owner.drag("A4", "C4")
    assert owner.stored()["tokens"][-1] == {"token": "skeleton", "hexes": ["C4", "C5", "C6"]}

    owner.open("fortifications", "gate")
    owner.paint("Open to defenders", "E10", "E11", "A1")
    assert owner.stored()["open_to_defenders"] == ["A1"]


def test_a_territory_tile_gets_its_sites_its_guard_and_its_centre(painter):
    owner = painter("euthia", PHONE)
    owner.open("tiles", "land1a")
    owner.paint("Lake", 0, 1)
    width = owner.place(2).bounding_box()["width"]
    owner.screen.pinch(owner.place(2))
    assert owner.place(2).bounding_box()["width"] > 1.5 * width
    assert owner.stored()["hexes"][2].get("site") != "lake", "A pinch must not paint"
    owner.screen.button("Show the whole board").tap()
    owner.screen.choose("Monster")
    owner.paint("2", 2)
    owner.page.get_by_label("Loot").fill("gold 2")
    owner.screen.choose("Centre")
    owner.paint("Chapel", "hub")
    stored = owner.stored()
    assert stored["hexes"] == [{"monster": 1}, {"site": "lake"}, {"monster": 2, "loot": "gold 2"}]
    assert stored["centre"] == "chapel"

    owner.open("dimension", "")
    owner.screen.choose("3+")
    owner.paint(None, "d-1,2")
    assert owner.stored()["places"][-1] == {"anchor": "d-1,2", "players": 3, "tile": ""}
