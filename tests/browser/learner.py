"""Follows a lesson as a newcomer would: by clicking wherever the guide's arrow points."""

from playwright.sync_api import expect

from tests.browser.screen import Screen, middle

MOST_CLICKS = 14


class Learner:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.page = screen, screen.page
        self.coach = self.page.locator(".coach")
        self.way_on = self.coach.locator(".way-on")

    @property
    def beat(self) -> int:
        expect(self.way_on).to_have_attribute("aria-disabled", "false")
        return int(self.coach.get_attribute("data-beat"))

    @property
    def is_at_the_recap(self) -> bool:
        return self.page.locator(".coach.last").count() > 0

    def follow_beat(self) -> None:
        beat = self.beat
        for _ in range(MOST_CLICKS):
            self._click()
            if self.beat != beat:
                return
        raise AssertionError(f"The arrow leads nowhere in {self.coach.inner_text()!r}.")

    def _click(self) -> None:
        if not self.coach.locator(".task").count():
            self.screen.press(self.way_on)
            return
        arrow = self.page.locator(".pointer-click")
        self._wait_until_still(arrow)
        self.screen.point_at(arrow)
        if self.page.locator(".held.refused").count():
            self.page.keyboard.press("r")

    def _wait_until_still(self, arrow) -> None:
        """It follows the camera, and panels as they open."""
        before = None
        while (now := middle(arrow)) != before:
            before = now
            self.page.evaluate(
                "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
