"""Many tabs, a phone that slept, and a server that has had enough."""

import json
import re

from playwright.sync_api import expect

from tests.browser.positions import first_move, play_elsewhere, set_table
from tests.browser.screen import COARSE
from tests.server.harness import bearer

TINY = COARSE | {"viewport": {"width": 320, "height": 480}, "reduced_motion": "reduce"}
SECURE_ONLY = re.compile(
    r"navigator\.(clipboard|wakeLock|serviceWorker|share|locks|storage|setAppBadge)\b(?!\?\.)"
    r"|crypto\.(randomUUID|subtle)|\bNotification\b|\bcaches\.|\bEventSource\b"
)


def test_eight_tabs_of_one_browser_all_follow_and_leave_room_for_requests(server, new_screen):
    """At a sitting, whose page is quicker to draw than a table's and has the same socket."""
    first = new_screen(**TINY).page
    wanted = {"scenario": "homm3/skirmish", "names": ["Ana", "Bo"], "name": "Before"}
    keys = first.request.post("/api/sittings", data=wanted).json()
    tabs = [first, *(first.context.new_page() for _ in range(7))]
    for tab in tabs:
        tab.goto(f"/#sitting={keys['id']}&key={keys['host_key']}&host={keys['host_key']}")
    for tab in tabs:
        expect(tab).to_have_title(re.compile("Before"))
    rename = {"method": "PATCH", "headers": bearer(keys["host_key"]), "body": '{"name": "After"}'}
    first.evaluate("request => fetch(...request)", [f"api/sittings/{keys['id']}", rename])
    for tab in tabs:
        expect(tab).to_have_title(re.compile("After"))


def test_a_phone_that_wakes_finds_its_socket_dead_says_so_and_catches_up(server, new_screen):
    table, phone, sockets = set_table(server, first_move()), new_screen(**TINY), []
    phone.page.clock.install()
    phone.page.route_web_socket("**/live", lambda socket: sockets.append(socket.connect_to_server()))
    phone.sit(table.id, table.spectator_key)
    phone.wait_for(0)
    sockets[0].on_message(lambda _: None)
    revision = play_elsewhere(server, table)

    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 10)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.clock.run_for(5_100)
    expect(phone.page.locator(".offline")).to_contain_text("Connection lost")
    assert phone.revision == 0

    phone.page.clock.resume()
    phone.wait_for(revision)
    expect(phone.page.locator(".offline")).to_have_count(0)

    # Even in the foreground, a socket whose beats have stopped is replaced.
    sockets[1].on_message(lambda _: None)
    revision = play_elsewhere(server, table)
    phone.page.clock.fast_forward(36_000)
    phone.wait_for(revision)


def test_a_limit_on_sockets_is_explained_in_french_and_waited_out(server, new_screen):
    table, phone, is_full = set_table(server, first_move()), new_screen(**TINY, locale="fr-FR"), True
    refusal = json.dumps({"type": "refusal", "problem": {"code": "too_many_sockets", "detail": "Too many."}})

    def answer(socket):
        if is_full:
            socket.on_message(lambda _: socket.send(refusal))
        else:
            socket.connect_to_server()

    phone.page.route_web_socket("**/live", answer)
    phone.sit(table.id, table.spectator_key)
    expect(phone.page.locator(".offline")).to_contain_text("Fermez quelques onglets")
    is_full = False
    phone.wait_for(0)


def test_the_client_relies_on_nothing_that_plain_http_lacks(pytestconfig):
    """It may use such a thing only behind `?.`."""
    sources = list((pytestconfig.rootpath / "web/src").rglob("*.ts*"))
    assert sources
    assert [file.name for file in sources if SECURE_ONLY.search(file.read_text(encoding="utf-8"))] == []
