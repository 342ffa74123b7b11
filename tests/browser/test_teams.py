"""Team-mates at a cooperative table. In the server tests' toy game, brick `a2` can be laid only on `a1`."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.defender import Defender
from tests.browser.test_access import PHONE
from tests.kingdom_rush.arena import Arena
from tests.support.games import TOYS, installed
from tests.support.server import ServerProcess


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with installed(TOYS), ServerProcess(tmp_path_factory.mktemp("data")) as server:
        yield server
        assert server.errors() == ""


def set_table(server, *seats):
    """The table's id and its people's keys."""
    wanted = {"scenario": "crew/plain", "seats": seats, "seat_names": ["Ann", "Bob"]}
    table = httpx.post(f"{server.url}/api/tables", json=wanted, trust_env=False).raise_for_status().json()
    return table["id"], [seat["key"] for seat in table["seats"]]


def sit(screen, table, *keys):
    screen.sit(table, *keys)
    screen.my_turn.wait_for()
    return screen


def take_back(screen, move):
    screen.button("Take back a move").click()
    screen.dialog.get_by_role("listitem").filter(has_text=move).get_by_role("button").click()


def expect_log(screen, *lines):
    expect(screen.log.locator("> span")).to_have_text(list(lines))


def test_a_move_that_was_overtaken_is_sent_again_and_taken_back_by_agreement(server, new_screen):
    table, keys = set_table(server, "human", "human")
    ann, bob = (sit(new_screen(), table, key) for key in keys)

    held = []
    bob.page.route("**/moves", lambda route: held.append(route), times=1)
    with bob.page.expect_request("**/moves"):
        bob.button("b1").click()
    ann.button("a1").click()
    expect_log(bob, "Ann: a1")
    held[0].continue_()
    bob.button("a2").click()
    expect_log(ann, "Ann: a1", "Bob: b1", "Bob: a2")
    assert bob.page.locator(".toast").count() == 0
    bob.forgive("409")

    ann.page.keyboard.press("Control+z")
    expect(ann.page.get_by_text("Waiting for Bob to answer")).to_be_visible()
    request = bob.page.get_by_role("region", name="Request to take back")
    expect(request.get_by_role("listitem")).to_contain_text(["Bob: a2", "Ann: a1"])
    assert bob.serious_faults() == []
    bob.button("Agree").click()
    expect(bob.page.locator(".toast")).to_have_text("Ann took back 2 moves.")
    expect_log(ann, "Bob: b1")


def test_a_shared_screen_follows_the_turn_and_lets_a_ready_player_back_in(server, screen):
    table, keys = set_table(server, "human", "human")
    sit(screen, table, *keys)
    tabs = screen.page.get_by_role("navigation", name="Players at this screen")
    open_tab = tabs.get_by_role("button", pressed=True)

    screen.button("a1").click()
    screen.button("ready").click()
    expect(open_tab).to_contain_text("Bob")
    screen.button("Undo").click()
    expect(open_tab).to_contain_text("Ann")
    expect_log(screen, "Ann: a1")
    screen.button("ready").click()
    expect(open_tab).to_contain_text("Bob")
    screen.button("a2").click()
    tabs.get_by_role("button", name="Ann").click()
    expect(open_tab).to_contain_text("Ann")
    screen.button("Change my mind").click()
    expect_log(screen, "Ann: a1", "Bob: a2")

    take_back(screen, "Ann: a1")
    screen.page.get_by_role("group", name="Bob").get_by_role("button", name="Refuse").click()
    expect(screen.page.locator(".toast")).to_have_text("Bob would rather keep their moves.")
    expect_log(screen, "Ann: a1", "Bob: a2")


def test_a_tab_left_and_opened_again_before_the_server_answers_can_still_play(server, screen):
    table, keys = set_table(server, "human", "human")
    sit(screen, table, *keys)

    screen.page.locator(".seat-tabs button").evaluate_all("([ann, bob]) => { bob.click(); ann.click(); }")
    screen.button("a1").click()

    expect_log(screen, "Ann: a1")


def test_a_request_reaches_a_phone_on_which_a_tray_is_enlarged(server, new_screen):
    arena = Arena("C2 oo", hands="archer | archer")
    table = positions.set_table(server, arena.match)
    ann, bob = sit(new_screen(**PHONE), table.id, table.keys[0]), sit(new_screen(), table.id, table.keys[1])
    defender = Defender(ann)
    defender.build("Archer", "B2", facing=1)
    defender.bench.wait_for()

    take_back(bob, "builds Archer")
    ann.button("Accepter").tap()

    expect(defender.bench).to_have_count(0)


def test_a_bot_that_lost_a_move_waits_to_be_let_go(server, screen):
    table, keys = set_table(server, "human", "greedy")
    sit(screen, table, keys[0])
    expect_log(screen, "Bob: c1", "Bob: c2", "Bob: ready")

    take_back(screen, "Bob: c2")
    screen.button("c2").click()
    screen.button("Let the bots play").click()
    expect_log(screen, "Bob: c1", "Ann: c2", "Bob: ready")


def test_the_lobby_follows_the_mode_and_says_why_one_is_withheld(screen):
    page, songs = screen.page, screen.page.get_by_role("group", name="Songs")
    team = page.get_by_role("group", name="You and your team-mates")
    page.goto("/")
    page.get_by_role("button", name=re.compile("Crew.*competitive or cooperative")).click()
    screen.choose("Shifts")
    expect(team.or_(songs)).to_have_count(0)
    screen.choose("Team")
    screen.choose("With")
    expect(team).to_be_visible()

    screen.choose("Race")
    expect(page.get_by_role("radio", name="Team")).to_be_disabled()
    expect(page.get_by_text("A race has one winner.")).to_be_visible()
    expect(team).to_have_count(0)
    assert screen.serious_faults() == []

    screen.choose("Shifts")
    screen.choose("Rivals")
    with page.expect_response(lambda response: response.request.method == "POST") as created:
        screen.button("Play").click()
    assert created.value.request.post_data_json["options"] == {"mode": "rivals", "songs": "off"}
