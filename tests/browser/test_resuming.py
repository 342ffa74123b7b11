"""Whatever happens to the page or the server, play goes on at the same prompt."""

from playwright.sync_api import expect

from tests.browser.positions import first_move
from tests.server.storage.commands import answer


def standing(screen):
    screen.my_turn.wait_for()
    return screen.prompt.inner_text(), screen.position(), screen.hand.all_text_contents(), screen.log.count()


def test_a_reload_resumes_at_the_same_prompt(resume):
    screen = resume(first_move())
    screen.free_targets.first.click()
    expect(screen.button("Undo")).to_be_enabled()
    before = standing(screen)

    screen.page.reload()

    assert standing(screen) == before


def test_a_killed_server_is_reported_and_play_goes_on_when_it_is_back(server, resume):
    screen = resume(first_move())
    screen.free_targets.first.click()
    expect(screen.button("Undo")).to_be_enabled()
    before, revision = standing(screen), screen.revision
    banner = screen.page.get_by_text("Connection lost")

    server.kill()
    try:
        expect(banner).to_be_visible()
        screen.answers.last.click()
        expect(screen.page.locator(".toast")).to_contain_text("The server does not answer")
    finally:
        server.start()

    expect(banner).to_be_hidden()
    assert standing(screen) == before
    screen.answers.last.click()
    screen.wait_for(revision + 1)
    screen.forgive("ERR_CONNECTION_REFUSED")


def test_a_restore_takes_an_open_page_back_and_play_goes_on(server, resume, tmp_path):
    screen, data = resume(first_move()), ("--data", server.data)
    before = standing(screen)
    table = screen.page.url.partition("table=")[2].partition("&")[0]
    answer("backup", "make", tmp_path / "backup.zip", *data)
    screen.free_targets.first.click()
    expect(screen.button("Undo")).to_be_enabled()

    answer("backup", "restore", tmp_path / "backup.zip", "--replace", "--only", table, *data)

    expect(screen.page.locator(".toast")).to_contain_text("restored from a backup")
    expect(screen.log).to_have_count(before[-1])
    assert standing(screen) == before
    screen.free_targets.first.click()
    screen.button("Undo").click()
    expect(screen.log).to_have_count(before[-1])


def test_settings_are_remembered(resume):
    screen = resume(first_move())
    screen.menu_entry("Settings").click()
    screen.choose("Always")
    expect(screen.dialog).to_contain_text("passing gives nothing away")
    screen.choose("Français")
    expect(screen.log.filter(has_text="Joueur 1")).not_to_have_count(0)

    screen.page.reload()

    screen.menu_entry("Réglages").click()
    expect(screen.page.get_by_role("radio", name="Toujours")).to_be_checked()
    expect(screen.page.locator("html")).to_have_attribute("lang", "fr")
