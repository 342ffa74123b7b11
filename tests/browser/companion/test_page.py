"""The companion's page, on a keeper that has one of everything, under a home network's plain http."""

import re
from datetime import datetime, timedelta
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.companion.handset import GO_ON, PHONE, ROLL, Handset
from tests.browser.companion.showcase import HOME, PRINTED_RULE, SCENARIO
from tests.support.server import ServerProcess

FINGER = 44
MOST_PHOTO_BYTES = 30 * 2**20


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = ("tests.browser.companion.showcase", "serve", "--host", HOME)
    with ServerProcess(tmp_path_factory.mktemp("data"), command) as server:
        yield server
        assert server.errors() == ""


@pytest.fixture
def ana(new_screen):
    phone = Handset(new_screen(**PHONE)).start(SCENARIO, ["Ana", "Bo"])
    phone.open(0)
    return phone


@pytest.fixture
def bo(new_screen, server, ana):
    phone = Handset(new_screen(**PHONE)).join(ana.link.replace("127.0.0.1", HOME), seat=1)
    assert not phone.page.evaluate("isSecureContext")
    phone.open(0)
    return phone


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_every_kind_of_question_is_answered_in_few_taps(bo):
    bo.press(bo.target("strike"))
    expect(bo.question).to_contain_text("Read it on your own card")
    assert bo.screen.serious_faults() == []
    for reply in (2, 5):
        bo.answer(reply)
    bo.reads("Blow / 3")
    assert bo.tap("strike", 6) == 2
    bo.reads("Blow / 4")

    assert bo.tap("throw", [2, 6]) == 3
    bo.reads("Sum / 8")
    assert bo.tap("throw", ROLL) == 2
    first, second = map(int, bo.result.locator(".die").all_inner_texts())
    bo.reads(f"Sum / {first + second}")

    bo.press(bo.target("survey"))
    bo.answer("red")
    bo.press(bo.screen.button("Back"))
    for reply in ("blue", ["red", "green"], [4, 30]):
        bo.answer(reply)
    assert bo.question.locator("[data-spot=I13]").bounding_box()["width"] >= FINGER
    for reply in ("I13", "Zoé", GO_ON):
        bo.answer(reply)
    bo.reads("blue / red,green / 34 / I13 / Zoé")


def test_an_impossible_entry_is_questioned_overridden_and_undone(ana):
    ana.unfold("Knight")
    ana.add("health", 1)
    ana.press(ana.target("health").locator(".tool-plus"))
    expect(ana.question).to_contain_text("Morale tokens")
    ana.press(ana.screen.button("Cancel"))
    expect(ana.value("health")).to_have_text("6")

    ana.set("health", -2, GO_ON)
    expect(ana.alerts).to_have_text(re.compile("Flee.*Our suggestion"))
    ana.set("stance", "charge")
    ana.set("motto", "Onward")
    ana.open("log")
    overridden = ana.entries.filter(has_text="Rule overridden")
    ana.press(overridden.locator(".undo"))
    expect(overridden.locator("h2")).to_have_css("text-decoration-line", "line-through")
    assert ana.screen.serious_faults() == []
    ana.press(overridden.get_by_role("button", name=f"Rule {PRINTED_RULE}"))
    expect(ana.screen.dialog.locator(".sought")).to_contain_text("Morale tokens")
    ana.page.keyboard.press("Escape")

    ana.open(0)
    for field, value in (("health", "6"), ("stance", "charge"), ("motto", "Onward")):
        expect(ana.value(field)).to_have_text(value)
    assert ana.screen.serious_faults() == []


def test_quick_taps_all_count_and_a_lost_answer_counts_once(ana, bo):
    ana.page.route("**/taps*", lose_the_answer, times=2)
    ana.target("gold").locator(".tool-plus").evaluate("plus => { for (let n = 35; n--; ) plus.click() }")
    expect(ana.value("gold")).to_have_text("35")
    ana.settle()
    ana.screen.forgive("ERR_FAILED")
    bo.reads("34 → 35")

    bo.open("log")
    bo.press(bo.screen.button("Earlier entries"))
    expect(bo.entries.locator(".remark")).to_have_text([f"{n} → {n + 1}" for n in reversed(range(35))])


def test_waiting_taps_outlast_the_page_and_are_sent_in_order_once(ana):
    ana.page.route("**/taps*", lose_the_answer)
    plus = ana.target("gold").locator(".tool-plus")
    for thing in (plus, ana.target("end_round:1"), plus):
        ana.press(thing)
    expect(ana.outage).to_contain_text("3 taps will be sent")
    address = ana.page.url
    ana.page.goto("/")
    ana.page.unroute_all(behavior="ignoreErrors")
    ana.screen.forgive("ERR_FAILED")

    ana.page.goto(address)
    expect(ana.toast).to_contain_text("3 taps that were left waiting")
    ana.reads("1 → 2")
    ana.settle()
    ana.page.reload()
    ana.open("log")
    expect(ana.entries.locator(".remark")).to_contain_text(["1 → 2", "Round 1 is over", "0 → 1"])
    expect(ana.entries).to_have_count(3)
    assert not ana.toast.count()


def test_small_numbers_take_a_tap_each_and_the_last_sends_them(ana):
    ana.press(ana.target("survey"))
    ana.answer("red")
    expect(ana.question).not_to_contain_text("Choose up to")
    ana.answer(["red"])
    assert ana.screen.serious_faults() == []
    before = ana.taps
    ana.answer([4, 0])
    assert ana.taps - before == 2
    for reply in ("B2", "Zoé", GO_ON):
        ana.answer(reply)
    ana.reads("red / red / 4 / B2")


def test_a_keyboard_keeps_its_place_when_its_button_goes(screen):
    host = Handset(screen).start(SCENARIO, ["Ana", "Bo"])
    screen.button("Ready to play").press("Enter")
    expect(host.main).to_be_focused()
    host.target("end_round:1").press("Enter")
    expect(host.target("end_round:2")).to_be_focused()
    host.result.locator(".undo").press("Enter")
    expect(host.main).to_be_focused()


def test_the_page_keeps_still_under_a_finger_and_through_others_entries(ana, bo):
    ana.page.clock.install()
    ana.page.clock.pause_at(datetime.now() + timedelta(minutes=1))
    ana.unfold("Knight")
    before = ana.target("health").bounding_box(), ana.main.bounding_box()
    ana.add("health", -3)
    expect(ana.alerts).to_contain_text("Flee")
    assert (ana.target("health").bounding_box(), ana.main.bounding_box()) == before
    ana.page.clock.run_for(1_000)
    expect(ana.alerts.locator(".remark")).to_be_in_viewport(ratio=1)

    ana.page.clock.resume()
    ana.tap("throw", [1, 2])
    ana.main.evaluate("main => main.scrollTo(0, 150)")
    bo.add("gold", 1)
    ana.reads("0 → 1")
    expect(ana.page.locator(".latest")).to_contain_text("Sum / 3")
    ana.open("log")
    ana.open(0)
    expect(ana.main).to_have_js_property("scrollTop", 150)
    expect(ana.value("health")).to_have_text("2")


def test_a_phone_that_slept_overwrites_nothing(new_screen, ana):
    sleeper, sockets = Handset(new_screen(**PHONE)), []
    sleeper.page.route_web_socket("**/live", lambda socket: sockets.append(socket.connect_to_server()))
    sleeper.join(ana.link)
    sleeper.open(0)
    sockets[0].on_message(lambda _: None)
    ana.tap("end_round:1")
    ana.set("gold", 9)

    sleeper.tap("end_round:1")
    expect(sleeper.toast).to_contain_text("already done")
    sleeper.screen.forgive("409")
    sleeper.press(sleeper.target("gold").locator(".value"))
    sleeper.press(sleeper.screen.button("4"))
    sleeper.press(sleeper.screen.button("Confirm"))
    expect(sleeper.question).to_contain_text("Another phone has changed this")
    sleeper.press(sleeper.screen.button("Cancel"))

    sockets[0].close()
    expect(sleeper.status).to_have_text("Round 2")
    expect(sleeper.value("gold")).to_have_text("9")


def test_a_secret_stays_on_its_phone_behind_a_curtain(ana, bo):
    ana.tap("peek:1")
    expect(ana.toast).to_be_visible()
    ana.screen.forgive("403")

    bo.page.reload()
    bo.open(0)
    bo.press(bo.target("peek:0"))
    expect(bo.question).to_contain_text("Pass the phone to Ana")
    assert "traitor" not in bo.page.content()
    bo.press(bo.screen.button("I am Ana"))
    expect(bo.question).to_contain_text("You are the traitor")
    bo.press(bo.screen.button("Hide it"))
    bo.settle()
    assert "traitor" not in bo.page.content()

    ana.press(ana.screen.button("Shared phone"))
    ana.press(ana.screen.button("Free"))
    expect(bo.screen.button("Shared phone")).to_be_visible()
    bo.press(bo.page.get_by_role("link", name="Back to the lobby"))
    bo.press(bo.page.get_by_role("link", name="Resume"))
    bo.reads("Role 1")


def test_a_photo_is_kept_enlarged_and_removed_and_other_files_are_refused(ana, bo, tmp_path):
    picture = BytesIO()
    Image.new("RGB", (60, 40), "teal").save(picture, "PNG")

    def choose(content):
        (tmp_path / "board.png").write_bytes(content)
        with ana.page.expect_file_chooser() as chooser:
            ana.press(ana.screen.button("Choose a file"))
        chooser.value.set_files(tmp_path / "board.png")

    choose(b"No picture")
    expect(ana.toast).to_contain_text("JPEG, PNG")
    ana.screen.forgive("415")
    choose(bytes(MOST_PHOTO_BYTES + 1))
    expect(ana.toast).to_contain_text("too large")

    choose(picture.getvalue())
    bo.press(bo.page.get_by_role("img", name="Hero board"))
    expect(bo.screen.dialog.get_by_role("img")).to_have_js_property("naturalWidth", 60)
    ana.press(ana.screen.button("Remove the photo"))
    expect(bo.page.locator("img")).to_have_count(0)


def test_the_second_door_leads_to_the_rules_a_printed_sheet_and_a_sitting(screen, tmp_path):
    page, host = screen.page, Handset(screen)
    page.goto("/")
    page.get_by_role("button", name="I have the box").click()
    screen.button("Look up a rule").click()
    page.keyboard.type("MORALE TOKENS")
    expect(page.locator(".finding").filter(has_text=PRINTED_RULE).first).to_contain_text("Published")
    screen.button("Close").click()

    page.get_by_label("Name for seat A").fill("Ana")
    page.get_by_role("link", name="Set-up sheet to print").click()
    expect(page.get_by_role("listitem").filter(has_text="Draw lots")).to_contain_text("Our suggestion")
    assert screen.serious_faults() == []
    page.emulate_media(media="print")
    expect(screen.button("Print")).to_be_hidden()
    expect(page.get_by_role("img", name="Battlefield")).to_be_visible()
    page.emulate_media(media="screen")
    page.get_by_role("link", name="Back").click()

    screen.button("Start").click()
    page.get_by_role("checkbox", name="Unfold the board").check()
    host.reads("Unfold the board")
    page.get_by_role("link", name="Set-up sheet to print").click()
    expect(page.get_by_role("heading", name="The table", exact=True)).to_be_visible()
    page.get_by_role("link", name="Back", exact=True).click()
    host.open("companion.setup")
    screen.button("Ready to play").click()
    screen.button("throw").press("Enter")
    expect(host.question).to_be_focused()
    screen.button("Roll for me").press("Enter")
    expect(screen.button("throw")).to_be_focused()
    page.get_by_role("button", name="G4").press("Enter")
    host.reads("Marked / G4")
    page.get_by_role("link", name="Back to the lobby").click()

    screen.button("Rename").first.click()
    screen.dialog.get_by_role("textbox").fill("Friday night")
    page.keyboard.press("Enter")
    sitting = page.get_by_role("listitem").filter(has_text="Friday night")
    expect(sitting).to_contain_text("Ana")
    with page.expect_download() as download:
        sitting.get_by_role("button", name="Export").click()
    download.value.save_as(tmp_path / "sitting.json")
    sitting.get_by_role("button", name="Delete").click()
    screen.dialog.get_by_role("button", name="Delete").click()
    expect(sitting).to_have_count(0)
    with page.expect_file_chooser() as chooser:
        screen.button("Import").click()
    chooser.value.set_files(tmp_path / "sitting.json")
    sitting.get_by_role("button", name="Resume").click()
    host.reads("Marked / G4")
