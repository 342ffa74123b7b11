"""Starting and keeping games."""

import re

from playwright.sync_api import expect

from tests.browser.traffic import Traffic


def test_a_game_is_renamed_exported_deleted_imported_and_resumed(screen, tmp_path):
    page, file = screen.page, tmp_path / "game.json"
    page.goto("/")
    screen.button("Play").click()
    screen.my_turn.wait_for()
    position = screen.position()
    page.get_by_role("link", name="Back to the lobby").click()

    expect(page.get_by_role("link", name="Back to “Skirmish”")).to_be_in_viewport()
    screen.button("Rename").first.click()
    screen.dialog.get_by_role("textbox").fill("Friday night")
    page.keyboard.press("Enter")
    game = page.get_by_role("listitem").filter(has=page.get_by_role("heading", name="Friday night"))
    with page.expect_download() as download:
        game.get_by_role("button", name="Export").click()
    download.value.save_as(file)
    assert screen.serious_faults() == []

    game.get_by_role("button", name="Delete").click()
    screen.button("Cancel").click()
    expect(game).to_have_count(1)
    game.get_by_role("button", name="Delete").click()
    screen.dialog.get_by_role("button", name="Delete").click()
    expect(game).to_have_count(0)
    expect(page.locator(".way-back")).to_have_count(0)

    with page.expect_file_chooser() as chooser:
        screen.button("Import a game").click()
    chooser.value.set_files(file)
    game.get_by_role("button", name="Resume").click()
    screen.my_turn.wait_for()
    assert screen.position() == position
    assert page.locator(".toast").count() == 0


def test_a_new_game_says_who_is_who_before_anything_moves(new_screen):
    screen = new_screen(speed="slow")
    screen.page.goto("/")
    screen.button("Play").click()

    opening = screen.page.locator(".opening")
    expect(opening).to_contain_text(re.compile("Player 1.*you.*against.*Bot"))
    assert screen.log.filter(has_text=re.compile(" (move|attack) ")).count() == 0
    screen.page.keyboard.press("Escape")
    assert opening.count() == 0


def test_a_team_keeps_its_choices_from_one_scenario_to_the_next(screen):
    page = screen.page
    page.goto("/")
    page.get_by_role("button", name="Kingdom Rush").click()
    expect(page.get_by_role("radio", name="Solo")).to_be_checked()
    expect(page.locator(".provenance")).to_be_in_viewport()
    page.get_by_label("Name for seat A").fill("Ann")
    page.get_by_label("Difficulty").select_option("iron")

    screen.choose("Portal Storm")
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    expect(page.get_by_label("Difficulty")).not_to_have_value("iron")
    assert screen.serious_faults() == []
    screen.button("Play").click()
    expect(page.get_by_role("heading", name="Portal Storm", level=1)).to_be_attached()

    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.locator(".saved-game").first).to_contain_text(re.compile("Portal Storm.*Ann.*Bot"))
    screen.button("Quick game").last.click()
    expect(page.get_by_role("heading", name="1. Rift in Time", level=1)).to_be_attached()


def test_a_long_name_stays_within_its_panel(screen):
    screen.page.goto("/")
    screen.page.get_by_label("Name for seat A").fill("W" * 80)
    screen.button("Play").click()

    expect(screen.page.locator(".panel").get_by_text("you", exact=True)).to_be_in_viewport(ratio=1)
    assert screen.page.locator(".log").evaluate("log => log.scrollWidth <= log.clientWidth")


def test_a_damaged_file_is_refused_in_words(screen):
    screen.page.goto("/")
    damaged = {"name": "game.json", "mimeType": "application/json", "buffer": b'{"format": 1, "sna'}
    screen.page.locator("[type=file]").set_input_files(damaged)

    expect(screen.page.get_by_role("alert")).to_contain_text("This is not a Tablée save, or it is damaged")
    assert screen.page.get_by_role("alert").inner_text().count("damaged") == 1

    screen.choose("Français")
    expect(screen.page.get_by_role("alert")).to_contain_text("Tablée ne peut pas ouvrir ce fichier")
    cause = screen.page.get_by_text("This is not a Tablée save")
    expect(cause).to_be_hidden()
    screen.page.get_by_text("Détails").click()
    expect(cause).to_be_visible()
    screen.forgive("400")


def test_options_that_cannot_go_together_are_explained(screen):
    screen.page.goto("/")
    screen.page.get_by_text("More options").click()
    heroes = screen.page.locator("details select")
    heroes.nth(0).select_option("catherine")
    heroes.nth(1).select_option("rion")
    screen.button("Play").click()

    expect(screen.page.get_by_role("alert")).to_contain_text("factions must differ")
    screen.forgive("400")


def test_the_first_page_is_light_self_contained_and_says_what_it_is(screen):
    traffic = Traffic(screen.page)
    screen.page.goto("/")
    for game in ("Clash of Rage", "Euthia", "Kingdom Rush", "Heroes"):
        screen.page.get_by_role("button", name=game).click()
        expect(screen.page.locator(".lid > .icon path").first).to_be_attached()
        expect(screen.page.locator(".provenance")).to_contain_text("Unofficial")

    assert all(request.url.startswith("http://127.0.0.1:") for request in traffic.requests)
    assert {"script", "stylesheet", "font", "fetch"} <= {
        request.resource_type for request in traffic.requests
    }
    assert 100_000 < traffic.received < 400_000
    expect(screen.page.get_by_role("contentinfo")).to_contain_text("CC BY 3.0")

    # A table is a friend's first page, and this game has the most pictures.
    screen.button("Play").click()
    expect(screen.page.locator(".piece .emblem path").first).to_be_attached()
    assert traffic.received < 500_000


def test_a_phone_s_first_screen_has_the_lid_the_notice_and_the_ways_to_play(new_screen):
    screen = new_screen(viewport={"width": 390, "height": 844}, has_touch=True)
    page = screen.page
    page.goto("/")
    page.get_by_role("button", name="Clash of Rage").tap()
    band = page.locator(".start").bounding_box()
    for part in (
        page.locator(".lid"),
        page.locator(".provenance"),
        page.get_by_role("radio", name="Campaign"),
    ):
        box = part.bounding_box()
        assert 0 < box["y"] + box["height"] <= band["y"] < 844 - band["height"] + 1

    screen.choose("A single scenario")
    page.get_by_role("combobox", name="Scenario").select_option("clash-of-rage/6")
    expect(page.locator(".seat-row")).to_have_count(3)
    assert screen.serious_faults() == []
    screen.button("Play").tap()
    expect(page.locator(".standing h1")).to_contain_text("The Corrupt Clan")
