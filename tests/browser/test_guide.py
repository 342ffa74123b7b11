from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.screen import LAPTOP


def test_a_newcomer_follows_the_arrow_from_the_lobby_to_free_play(new_screen):
    screen = new_screen(**LAPTOP)
    learner = Learner(screen)
    screen.page.goto("/")
    expect(screen.page.locator(".learn.primary")).to_be_visible()
    screen.button("Learn to play, 10 min").click()
    expect(learner.coach).to_contain_text("Two armies, one battle")
    expect(screen.page.locator(".pointer-subject")).to_have_count(5)

    # The keyboard stays on one button: three beats to read, then a move that is shown and played.
    for presses, beat in ((1, 1), (1, 2), (1, 3), (2, 4)):
        for _ in range(presses):
            screen.page.keyboard.press("Enter")
        assert learner.beat == beat
    screen.page.reload()
    assert learner.beat == 4

    for _ in range(4):
        screen.button("Read the step before").click()
    expect(learner.coach).to_contain_text("Two armies, one battle")
    expect(screen.page.locator(".pointers")).to_have_count(0)
    for _ in range(4):
        learner.way_on.click()
    expect(learner.coach.locator("h2")).to_contain_text("5/")
    assert learner.beat == 4

    while not learner.is_at_the_recap:
        learner.follow_beat()
    expect(screen.log.filter(has_text="Minotaurs are destroyed")).to_have_count(1)
    screen.button("Finish this game").click()
    expect(learner.coach).to_be_hidden()
    expect(screen.free_targets.nth(1)).to_be_attached()

    screen.page.goto("/#")
    expect(screen.page.locator(".learn:not(.primary)")).to_be_visible()
