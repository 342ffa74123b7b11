"""The gestures of Kingdom Rush: building, turning and laying."""

import time

from playwright.sync_api import Locator

from tablee.games.kingdom_rush.layout import CELL_NAMES
from tablee.games.kingdom_rush.pack import SIDE
from tablee.kit.scene import Action, Fitting
from tests.browser.screen import Screen, middle

Point = tuple[float, float]


def names(cells: int) -> str:
    return "-".join(name for bit, name in enumerate(CELL_NAMES) if cells >> bit & 1)


class Defender:
    """Squares of a tray are named as they lie on the screen, such as "A1-A2"."""

    def __init__(self, screen: Screen) -> None:
        self.screen, self.page = screen, screen.page
        self.bench = self.page.locator(".bench")
        self.verdict = self.page.locator(".verdict")
        self.facing = self.page.locator(".handles [aria-pressed=true]")

    def card(self, title: str) -> Locator:
        return self.page.locator(".fans [data-card]").filter(has_text=title).first

    def drag(self, thing: Locator, goal: Locator) -> None:
        self.page.mouse.move(*middle(thing))
        self.page.mouse.down()
        self.page.mouse.move(*middle(goal), steps=4)
        self.page.mouse.up()

    def slide(self, start: Point, end: Point) -> None:
        """With a finger, and slowly: a flick would make the browser ignore the next tap."""
        glass, now = self.page.context.new_cdp_session(self.page), time.time()
        steps = (("touchStart", start), ("touchMove", end), ("touchEnd",))
        for second, (kind, *points) in enumerate(steps, -len(steps)):
            fingers = [{"x": x, "y": y} for x, y in points]
            glass.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": now + second}
            )

    def face(self, facing: int) -> None:
        self.screen.press(self.page.locator(f".handles [data-facing='{facing}']"))

    def build(self, title: str, site: str, facing: int) -> None:
        self.screen.press(self.card(title))
        self.screen.press(self.screen.cell(site))
        self.face(facing)
        self.screen.press(self.page.locator(".handles .settle"))

    @property
    def held(self) -> str:
        return names(int(self.page.locator(".held").get_attribute("data-cells")))

    def point(self, squares: str) -> Point:
        """The middle of the box round these squares of the enlarged tray."""
        box = self.page.locator(".mat .field").bounding_box()
        rows, columns = zip(
            *(divmod(CELL_NAMES.index(name), SIDE) for name in squares.split("-")), strict=True
        )
        x, y = ((min(each) + max(each) + 1) / 2 / SIDE for each in (columns, rows))
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def aim(self, squares: str) -> None:
        self.page.mouse.move(*self.point(squares))

    def lay(self, squares: str) -> None:
        """Turns and mirrors the tile until it matches, then clicks."""
        self.aim(squares)
        for key in "rrrfrrr":
            if self.held == squares:
                break
            self.page.keyboard.press(key)
        assert self.held == squares
        self.page.mouse.down()
        self.page.mouse.up()

    def perform(self, action: Action, place: str = "") -> None:
        """Plays any action with the mouse. `place` is the choice for its fitting."""
        if not action.picks:
            self.screen.answers.filter(has_text=action.label).first.click()
        for id in action.picks:
            if not self.bench.and_(self.page.locator(f"[data-tray='{id}']")).count():
                self._thing(id).click()
        if action.fitting:
            self._take(action.fitting)
            self.lay(names(action.fitting.places[place]))
        elif action.facing is not None:
            if self.facing.count():
                self.face(action.facing)
            self.page.locator(".handles .settle").click()
        elif self.screen.menu.count():
            self.screen.menu.filter(has_text=action.label).first.click()

    def _thing(self, id: str) -> Locator:
        kinds = (".card-button[data-card", ".hit[data-occupant", ".hit[data-tray", ".hit[data-cell")
        anywhere = ", ".join(f"{kind}='{id}']" for kind in (*kinds, ".recipient[data-target"))
        return self.page.locator(anywhere).first

    def _take(self, fitting: Fitting) -> None:
        waiting = self.bench.locator(f'.rack [aria-pressed=false] [aria-label="{fitting.shape.label}"]')
        if waiting.count():
            waiting.click()
