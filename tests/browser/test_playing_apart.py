"""Two friends, each with a browser of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.positions import match_with, play_elsewhere, set_table
from tests.browser.screen import LAPTOP, PHONE

COUNT_CHIMES = (
    "window.chimes = 0; window.AudioContext = class extends AudioContext { rung = ++window.chimes }"
)
LOOK_AWAY = """Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'))"""


@pytest.fixture
def evening(server, new_screen):
    """The host has both seats at the screen, and sends the one that is not to play a link."""
    match, _ = match_with(lambda action: action.role == "pass")
    table, host = set_table(server, match), new_screen(**LAPTOP)
    seat = 1 - match.decisions[0].seat
    name = f"Player {seat + 1}"
    host.page.goto(f"/#table={table.id}&key={table.keys[0]}&key={table.keys[1]}&host={table.host_key}")
    host.page.get_by_role("button", name=re.compile("I am")).click()
    host.menu_entry("Seats").click()
    confirm(host, host.page.get_by_role("listitem", name=name), "Play by link")
    link = host.page.get_by_role("textbox", name=name).input_value()
    table.keys[seat] = link.partition("key=")[2]
    host.page.keyboard.press("Escape")
    host.my_turn.wait_for()
    return table, host, name, link


def confirm(screen, within, verb):
    screen.press(within.get_by_role("button", name=verb))
    screen.press(screen.page.get_by_role("dialog", name=verb).get_by_role("button", name=verb))


def test_friends_see_each_other_talk_and_one_resigns(evening, new_screen):
    _, host, name, link = evening
    panel = host.page.get_by_role("region", name=name)
    expect(panel.get_by_role("img", name="not connected")).to_be_visible()
    guest = new_screen(**PHONE, locale="fr-FR")
    guest.page.goto(link)
    expect(panel.get_by_role("img", name="connected", exact=True)).to_be_visible()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    revision = host.revision
    host.page.locator(".side-tabs").get_by_role("button", name="Chat").click()
    host.page.route("**/chat", lose_the_answer, times=1)
    field = host.page.get_by_label("Write to the table")
    # At the table, Space would pass.
    field.press_sequentially("<b>a b</b>\n")
    host.page.locator(".toast.failed").wait_for()
    host.forgive("ERR_FAILED")
    field.press("Enter")
    expect(field).to_have_value("")
    assert host.revision == revision

    expect(guest.page).to_have_title(re.compile("2 nouveaux messages"))
    guest.page.locator(".tool-chat").tap()
    expect(guest.page.locator(".message bdi")).to_have_text([re.compile("par lien"), "<b>a b</b>"])
    expect(guest.page.locator(".unread")).to_have_count(0)
    assert guest.serious_faults() == []
    guest.page.locator(".side > .tool-close").tap()

    guest.menu_entry("Abandonner").tap()
    expect(guest.dialog).to_contain_text("gagne aussitôt")
    guest.dialog.get_by_role("button", name="Abandonner").tap()
    expect(host.result).to_contain_text(f"{name} resigned.")


def test_a_friend_is_called_back_then_stood_in_for_and_told_what_was_missed(server, evening, new_screen):
    table, host, name, link = evening
    lost = new_screen(**PHONE)
    lost.page.add_init_script(COUNT_CHIMES)
    with lost.page.expect_response("**/recap*"):
        lost.page.goto(link)
    lost.prompt.tap()
    lost.page.evaluate(LOOK_AWAY)
    while not lost.my_turn.count():
        lost.wait_for(play_elsewhere(server, table))
    expect(lost.page).to_have_title(re.compile("Your turn"))
    assert lost.page.evaluate("chimes") == 1

    row = host.page.get_by_role("listitem", name=name)
    host.menu_entry("Seats").click()
    confirm(host, row, "Hand to a bot")
    expect(row).to_contain_text("a bot plays")
    confirm(host, row, "New link")
    expect(lost.page.get_by_role("alert")).to_contain_text("This link does not open this game")

    back = new_screen(**PHONE)
    back.page.goto(host.page.get_by_role("textbox", name=name).input_value())
    recap = back.page.get_by_role("dialog", name="Since your last visit")
    expect(recap).to_contain_text(f"A bot now plays for {name}.")
    expect(recap.locator(".line")).not_to_have_count(0)
    back.button("Watch it on the board").tap()
    expect(back.page.locator(".table.in-the-past")).to_be_visible()
    back.button("Take my seat back").tap()
    expect(host.page.locator(".toast")).to_have_text(f"The bot no longer plays for {name}.")
