"""A long log and a full lobby come by pages."""

from playwright.sync_api import expect

from tests.browser.positions import first_move, match_until, set_table
from tests.browser.screen import LAPTOP


def test_a_long_log_is_read_back_to_its_first_line(resume):
    match = match_until(lambda match, _: len(match.log(None)) > 130, length="long")
    screen = resume(match, **LAPTOP)
    earlier, whole = screen.button("Show earlier lines"), len(match.log(match.decisions[0].seat))
    expect(earlier).to_be_visible()
    assert screen.log.count() < whole

    earlier.click()

    expect(screen.log).to_have_count(whole)
    expect(earlier).to_be_hidden()


def test_older_games_are_on_the_next_page(server, new_screen):
    match = first_move()
    for _ in range(21):
        set_table(server, match)
    screen = new_screen(**LAPTOP)
    screen.page.goto("/")
    expect(screen.page.locator(".saved-game")).to_have_count(20)
    expect(screen.button("Newer")).to_be_disabled()

    with screen.page.expect_response(lambda response: "start=20&" in response.url) as second:
        screen.button("Older").click()

    expect(screen.page.locator(".saved-game")).to_have_count(min(len(second.value.json()), 20))
    expect(screen.button("Newer")).to_be_enabled()
