"""What matters on the board and in the log is marked, and nothing hides it."""

from playwright.sync_api import Locator, expect

import tablee
from tests.browser.positions import first_move, match_until, scene_of
from tests.browser.screen import PHONE, middle


def overlap(one: Locator, other: Locator) -> bool:
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[start] < b[start] + b[length] and b[start] < a[start] + a[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def test_the_cells_that_a_cast_aims_at_are_marked_and_left_in_sight(resume):
    def is_aimed(match, _):
        return match.game.casting and (focus := scene_of(match).focus) and focus.cover

    match = match_until(is_aimed, length="long")
    screen = resume(match)

    expect(screen.page.locator(".focus-cover")).to_be_visible()
    for cell in scene_of(match).focus.cover:
        assert not overlap(screen.page.locator(".callout-focus"), screen.cell(cell))


def test_the_inspector_leaves_the_newest_lines_in_sight(resume):
    screen = resume(first_move())

    screen.page.locator("[data-occupant]").first.hover()

    assert not overlap(screen.page.locator(".inspector"), screen.log.nth(-3))
    assert not overlap(screen.page.locator(".inspector"), screen.log.last)

    screen.button("Goal").click()
    expect(screen.page.locator(".inspector.pinned")).to_contain_text("Destroy every enemy unit")
    screen.menu_entry("Keyboard").click()
    expect(screen.dialog).to_contain_text("Aim at what glows")


def test_the_zoom_buttons_leave_a_corner_of_the_map_in_sight(resume):
    match = tablee.new_match("clash-of-rage/1", players=3, seed=0)
    while (decision := match.decisions[0]).question != "tactic":
        match.play(decision.seat, decision.choices[0].id)
    screen = resume(match)

    assert not overlap(screen.page.locator(".zoom"), screen.cell("G7"))


def test_a_phone_keeps_the_map_upright_while_the_stage_is_nearly_square(resume):
    screen = resume(tablee.new_match("kingdom-rush/1", players=1, seed=0), **PHONE)
    stage = screen.page.locator(".stage")

    height = PHONE["viewport"]["height"] - stage.bounding_box()["height"] + 380
    screen.page.set_viewport_size({"width": 390, "height": round(height)})
    screen.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    assert stage.bounding_box()["height"] < stage.bounding_box()["width"]
    assert middle(screen.cell("F3"))[1] < middle(screen.cell("A3"))[1] - 100


def test_an_open_cell_has_a_mark_and_tells_its_name(resume):
    screen = resume(first_move())
    expect(screen.page.locator(".pip")).to_have_count(screen.free_targets.count())

    screen.free_targets.first.hover()

    name = screen.free_targets.first.get_attribute("data-cell")
    expect(screen.page.locator(".pointed-name")).to_have_text(name)
