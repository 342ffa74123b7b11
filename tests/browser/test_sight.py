"""What matters on the board and in the log is marked, and nothing hides it."""

from playwright.sync_api import Locator, expect

from tests.browser.positions import first_move, match_until, scene_of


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


def test_an_open_cell_has_a_mark_and_tells_its_name(resume):
    screen = resume(first_move())
    expect(screen.page.locator(".pip")).to_have_count(screen.free_targets.count())

    screen.free_targets.first.hover()

    name = screen.free_targets.first.get_attribute("data-cell")
    expect(screen.page.locator(".pointed-name")).to_have_text(name)
