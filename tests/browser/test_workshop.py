"""An owner's own cards and scenarios, from the workshop to the table."""

import re

import httpx
import pytest
from openpyxl import load_workbook
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screen import PHONE

BOTS_MS = 120_000
MARKUP = "<b>=Ox</b>"


@pytest.fixture
def draft(server, request):
    """The address of a new pack of Clash of Rage."""
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        key = {"authorization": f"Bearer {server.owner_key}"}
        wanted = {"game": "clash-of-rage", "name": request.node.name[5:60]}
        return f"/#packs={http.post('/api/packs', json=wanted, headers=key).json()['id']}"


def number(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def saved(page):
    expect(page.get_by_text("Saved as you type")).to_be_visible()


def upload(screen, button, file):
    with screen.page.expect_file_chooser() as chooser:
        screen.press(screen.button(button))
    chooser.value.set_files(file)


def test_a_pack_is_exported_changed_uploaded_and_its_card_met_in_play(screen, tmp_path):
    page, file = screen.page, tmp_path / "Our box.xlsx"
    page.goto("/")
    page.get_by_role("link", name="Workshop").click()
    page.get_by_role("region", name="Clash of Rage").get_by_role("button", name="Download").first.click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Workbook").click()
    download.value.save_as(file)

    workbook = load_workbook(file)
    headers, card, other, *_ = workbook["Units"].rows
    name, power = ([cell.value for cell in headers].index(each) for each in ("Name (English)", "Power"))
    printed = other[power].value
    card[name].value, card[power].value, other[power].value = MARKUP, "plenty", -4
    workbook.save(file)
    upload(screen, "Upload a pack", file)
    expect(screen.dialog.get_by_role("listitem")).to_contain_text(
        [re.compile(f"Units · row {row} · .*column “Power”.*whole number") for row in (2, 3)]
    )
    screen.forgive("400")
    assert screen.serious_faults() == []

    card[power].value, other[power].value = 17, printed
    workbook.save(file)
    upload(screen, "Choose the file again", file)
    expect(screen.dialog).to_contain_text("1 row changed")
    screen.button("Install").click()
    page.get_by_role("link", name="Play with it").click(timeout=BOTS_MS)
    expect(page.get_by_role("combobox", name="Pack")).to_have_value("Our box")
    screen.button("Play").click()

    expect(page.locator(".top-bar h1")).to_contain_text("Pack: Our box")
    screen.gallery.filter(has_text="Godleif").click()
    screen.menu.first.click()
    # The briefing hides the units as soon as the bot has a clan.
    page.locator(".told [data-role]").click()
    expect(page.locator(".told")).to_have_count(0)
    met = page.locator(".unit .card").filter(has=page.get_by_text(MARKUP, exact=True)).first
    expect(met).to_contain_text("17")
    screen.button("Rules").click()
    expect(screen.dialog).to_contain_text("built-in numbers. Where the pack “Our box” changes one")


def test_a_scenario_and_a_photographed_card_are_made_on_a_phone(new_screen, tmp_path):
    screen = new_screen(**PHONE)
    page, photo = screen.page, tmp_path / "card.png"
    Image.new("RGB", (60, 80), "teal").save(photo)
    page.goto("/")
    page.get_by_role("button", name="Clash of Rage").tap()
    page.get_by_role("link", name="Make a scenario from this one").tap()
    page.get_by_label("Name of the scenario").fill("Lightning war")
    if page.get_by_label("Keep it in").count():
        page.get_by_label("Keep it in").select_option("")
    screen.button("Make a scenario").tap()
    number(page, "Last turn").fill("0")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("whole number from 1")
    assert screen.serious_faults() == []
    number(page, "Last turn").fill("3")
    screen.button("Done").tap()

    page.get_by_role("combobox", name="Kind of component").select_option("clans")
    page.locator(".exhibit[href*=clans]").first.tap()
    upload(screen, "Use a photo", photo)
    expect(screen.dialog.locator(".card image").first).to_be_visible()
    screen.button("Done").tap()
    expect(page.locator(".exhibit").filter(has_text="changed").locator("image")).to_be_visible()
    assert screen.serious_faults() == []
    screen.button("Check and install").tap()
    screen.dialog.get_by_role("link", name="Play with it").tap(timeout=BOTS_MS)

    screen.choose("Lightning war")
    screen.button("Play").tap()
    expect(page.locator(".card image").first).to_be_attached()
    page.get_by_role("link", name="Back to the lobby").tap()
    expect(page.locator(".saved-game").first).to_contain_text(
        re.compile("Lightning war.*Pack: Lightning war")
    )


def test_two_tabs_and_a_lost_connection_lose_no_edit(screen, draft):
    page, other = screen.page, screen.page.context.new_page()
    for each in (page, other):
        each.goto(f"{draft}&table=units&row=raider")
        saved(each)
    number(other, "Power").fill("7")
    expect(other.get_by_role("dialog").locator(".card")).to_contain_text("7")
    number(page, "Power").fill("8")
    screen.button("Take the other").click()
    expect(number(page, "Power")).to_have_value("7")
    screen.forgive("409")
    screen.button("Undo").click()
    expect(screen.dialog.locator(".card")).to_contain_text("8")

    page.route("**/row?*", lambda route: route.abort())
    number(page, "Power").fill("9")
    expect(screen.dialog).to_contain_text("This browser keeps your change")
    screen.forgive("ERR_FAILED")
    page.close()
    other.goto("/")
    other.goto(draft)
    other.get_by_role("link", name="Units · raider").click()
    expect(other.get_by_role("dialog").locator(".card")).to_contain_text("9")
    saved(other)


def test_a_row_is_copied_removed_and_restored_by_keyboard(screen, draft):
    page = screen.page
    page.goto(draft)
    raider = page.locator(".exhibit").filter(has_text="Raider")
    raider.press("Enter")
    screen.button("Copy").press("Enter")
    page.keyboard.type("Écumeur")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Écumeur")).to_contain_text("ecumeur")
    page.keyboard.press("Escape")
    expect(page.locator(".exhibit").filter(has_text="added")).to_contain_text("Écumeur")

    raider.press("Enter")
    screen.button("Remove").press("Enter")
    page.keyboard.press("Escape")
    expect(raider).to_contain_text("removed")
    expect(raider).to_be_focused()
    expect(page.locator(".problems")).to_contain_text("There is no “raider”")
    page.keyboard.press("Enter")
    screen.button("Restore").press("Enter")
    screen.button("Done").press("Enter")
    expect(page.locator(".problems")).to_have_count(0)
