"""A phone, a finger, French, a keyboard, reduced motion and a screen reader.

Each game's own tests run axe on its screens.
"""

import re

from playwright.sync_api import expect

import tablee
from tests.browser.positions import is_charge, match_with, set_table
from tests.browser.screen import LAPTOP

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "locale": "fr-FR"}
FINGER = 40

# The properties that any animation or transition has changed.
NOTE_ANIMATIONS = """window.animated = [];
const note = () => animated.push(...document.getAnimations()
    .flatMap(({ effect }) => effect.getKeyframes())
    .flatMap(({ offset, computedOffset, easing, composite, ...properties }) => Object.keys(properties)));
addEventListener("animationstart", note);
addEventListener("transitionrun", note);"""


def test_a_phone_goes_from_the_lobby_into_play_in_french(new_screen):
    screen = new_screen(**PHONE)
    screen.page.goto("/")
    expect(screen.button("Jouer")).to_be_in_viewport()
    seat, play = screen.page.locator(".seat-row").last.bounding_box(), screen.button("Jouer").bounding_box()
    assert seat["y"] + seat["height"] <= play["y"]
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 390
    screen.button("Jouer").tap()

    for _ in range(4):
        screen.play()

    screen.my_turn.wait_for()
    expect(screen.page).to_have_title(re.compile("À vous"))
    for corner in ("A1", "A13", "I1", "I13"):
        expect(screen.cell(corner)).to_be_in_viewport(ratio=1)
        assert screen.cell(corner).bounding_box()["height"] >= FINGER
    screen.button("Joueurs et journal").tap()
    expect(screen.log.last).to_be_in_viewport()
    screen.page.touchscreen.tap(10, 20)
    expect(screen.page.locator(".side")).to_be_hidden()
    expect(screen.my_turn).to_be_visible()


def test_a_finger_previews_first_and_plays_second(resume):
    match, move = match_with(lambda action: len(action.path) == 3 and not is_charge(action))
    screen = resume(match, **PHONE)
    revision, goal = screen.revision, screen.cell(move.path[-1])

    goal.tap()
    expect(screen.button("Confirmer")).to_be_visible()
    expect(screen.page.locator(".route")).to_be_attached()
    assert screen.revision == revision
    assert screen.serious_faults() == []

    goal.tap()
    screen.wait_for(revision + 1)
    assert move.path[-1] in screen.position().values()


def test_a_long_press_explains_and_a_pinch_zooms(resume):
    match, charge = match_with(is_charge)
    screen = resume(match, **PHONE)
    enemy = screen.piece(charge.picks[0])
    box = enemy.bounding_box()

    with screen.finger(enemy):
        expect(screen.page.locator(".inspector")).to_contain_text("Initiative")
    screen.page.locator(".inspector").get_by_role("button", name="Fermer").tap()
    expect(screen.button("Confirmer")).to_have_count(0)

    board = screen.page.get_by_role("img", name="Plateau")
    whole = board.get_attribute("viewBox")
    screen.pinch(board)
    expect(board).not_to_have_attribute("viewBox", whole)
    assert enemy.bounding_box()["width"] > box["width"]


def test_axe_finds_nothing_serious_at_the_table_or_in_its_dialogs(resume):
    match, _ = match_with(lambda action: action.choices[0].startswith("play:"))
    screen = resume(match)
    assert screen.serious_faults() == []

    for tool, content in (("Rules", ".topic"), ("Play from a list", "li"), ("Settings", "input")):
        (screen.button if tool == "Rules" else screen.menu_entry)(tool).click()
        screen.dialog.locator(content).first.wait_for()
        assert screen.serious_faults() == [], tool
        screen.page.keyboard.press("Escape")
        expect(screen.button("Rules" if tool == "Rules" else "Table menu")).to_be_focused()


def test_each_game_is_played_by_keyboard_and_nothing_moves_if_motion_is_reduced(server, new_screen):
    screen = new_screen(**LAPTOP)
    page, focused = screen.page, screen.page.locator(":focus")
    page.add_init_script(NOTE_ANIMATIONS)
    for scenario in ("clash-of-rage/standard", "euthia/1", "homm3/skirmish", "kingdom-rush/1"):
        match = tablee.new_match(scenario, players=2, seed=1)
        table = set_table(server, match)
        screen.sit(table.id, table.keys[match.decisions[0].seat])
        expect(page.locator(f".table[data-game={scenario.partition('/')[0]}]")).to_be_attached()
        screen.skip_opening()
        revision = screen.revision

        page.keyboard.press("l")
        expect(page.locator(".move-list p:focus")).to_be_attached()
        page.keyboard.press("Tab")
        expect(focused).to_have_css("outline-style", "solid")
        page.keyboard.press("Enter")
        screen.wait_for(revision + 1)
        page.keyboard.press("Escape")
        expect(screen.dialog).to_have_count(0)

    assert set(page.evaluate("animated")) <= {"opacity"}


def test_axe_sees_the_colours_of_a_page_that_is_otherwise_unpainted(screen):
    screen.page.goto("/")
    screen.page.locator(".set-up h3").evaluate("notice => { notice.style.color = '#333' }")
    assert any(fault.startswith("color-contrast") for fault in screen.serious_faults())
