"""One person's browser, used only as a person could use it."""

import math
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import CDPSession, Locator, Page, expect

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# With no graphics card, painting takes much of a test's time. A clear page is still laid out and clicked.
_UNPAINTED = """{
    const sheet = (window.unpainted = new CSSStyleSheet());
    sheet.replaceSync(`
        html, :modal, ::backdrop { opacity: 0 !important }
        .world > .still:first-child { display: none } /* The landscape. */
    `);
    document.adoptedStyleSheets.push(sheet);
}"""

COARSE = {"device_scale_factor": 0.25}
LAPTOP = COARSE | {"viewport": {"width": 1100, "height": 700}, "reduced_motion": "reduce"}
PHONE = COARSE | {"viewport": {"width": 390, "height": 844}, "has_touch": True}

_CENTRES = """elements => elements.map(element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""


def chromium() -> str | None:
    """None leaves Playwright to use its own. The headless shell takes half the time of a whole browser."""
    on_path = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("TABLEE_CHROMIUM") or next(filter(None, on_path), None)


def middle(thing: Locator) -> tuple[float, float]:
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Screen:
    def __init__(self, page: Page, *, by_touch: bool) -> None:
        self.page = page
        self.by_touch = by_touch
        self.errors: list[str] = []
        page.context.add_init_script(_UNPAINTED)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

        self.prompt = page.locator(".prompt [role=status]")
        self.my_turn = page.locator(".prompt-bar.mine")
        self.hand = page.locator(".fan-hand .card-title")
        self.log = page.locator(".log .line")
        self.dialog = page.get_by_role("dialog")
        self.result = page.locator("dialog.result")
        self.menu = page.locator(".action-menu .options .button")
        self.answers = page.locator(".prompt-buttons [data-role]")
        self.gallery = page.locator(".gallery [data-glow]")
        self.free_targets = page.locator(".hit[data-target]:not([data-occupant])")
        self.piece_targets = page.locator(".hit[data-target][data-occupant]")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def menu_entry(self, name: str) -> Locator:
        """Opens the table's menu."""
        self.press(self.page.locator(".tool-menu"))
        return self.button(name)

    def cell(self, name: str) -> Locator:
        return self.page.locator(f"[data-cell={name}]")

    def piece(self, id: str) -> Locator:
        return self.page.locator(f"[data-occupant={id}]")

    def press(self, thing: Locator) -> None:
        if self.by_touch:
            thing.tap()
        else:
            thing.click()

    def point_at(self, cell: Locator) -> None:
        """Whatever stands in the middle of a cell answers for it."""
        click = self.page.touchscreen.tap if self.by_touch else self.page.mouse.click
        click(*middle(cell))

    def carry(self, thing: Locator, to: Locator) -> None:
        """The button stays down."""
        self.page.mouse.move(*middle(thing))
        self.page.mouse.down()
        self.page.mouse.move(*middle(to), steps=4)

    @contextmanager
    def finger(self, thing: Locator, to: Locator | None = None) -> Iterator[None]:
        """Holds a finger on a thing, or drags it to another."""
        (x, y), (end_x, end_y) = middle(thing), middle(to or thing)
        self._touch("touchStart", (x, y))
        for share in (0.25, 0.5, 0.75, 1) if to else ():
            self._touch("touchMove", (x + (end_x - x) * share, y + (end_y - y) * share))
        yield
        self._touch("touchEnd")

    def pinch(self, thing: Locator) -> None:
        """Puts a finger on a thing and another beside it, and spreads them to three times their gap."""
        x, y = middle(thing)
        self._touch("touchStart", (x, y))
        self._touch("touchStart", (x, y), (x + 20, y))
        self._touch("touchMove", (x - 20, y), (x + 40, y))
        self._touch("touchEnd")

    def _touch(self, kind: str, *places: tuple[float, float]) -> None:
        """Playwright's own fingers only tap."""
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(places)]
        self._chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    @cached_property
    def _chromium(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def choose(self, label: str) -> None:
        self.press(self.page.get_by_role("radio", name=label, exact=True))

    def sit(self, table: str, *keys: str, host: str = "") -> None:
        self.page.goto(
            f"/#table={table}" + "".join(f"&key={key}" for key in keys) + (host and f"&host={host}")
        )

    def skip_opening(self) -> None:
        self.prompt.wait_for()
        if self.page.locator(".opening").count():
            # Once for the introduction, once for the moves that are played back after it.
            self.page.keyboard.press("Escape")
            self.page.keyboard.press("Escape")
        self.my_turn.wait_for()

    def forgive(self, text: str) -> None:
        """Drops the errors that a test provoked: the browser logs each refused request."""
        assert any(text in error for error in self.errors)
        self.errors[:] = [error for error in self.errors if text not in error]

    @property
    def revision(self) -> int:
        return int(self.page.locator("main[data-revision]").get_attribute("data-revision"))

    def wait_for(self, revision: int) -> None:
        expect(self.page.locator(f"main[data-revision='{revision}'][aria-busy=false]")).to_be_attached()

    def position(self) -> dict[str, str]:
        """The cell of each piece."""
        cells = self.page.locator("[data-occupant]")
        return dict(cells.evaluate_all("all => all.map(({ dataset }) => [dataset.occupant, dataset.cell])"))

    def play(self) -> None:
        """Answers one prompt like an eager beginner: attack, else advance, else pass."""
        self.my_turn.wait_for()
        unchanged = self.page.locator(f"main[data-revision='{self.revision}']")
        for _ in range(5):
            self.press(self._next_click())
            self.page.locator("main[aria-busy=true]").wait_for(state="detached")
            if not unchanged.count():
                return
        raise AssertionError(f"Five clicks did not answer {self.prompt.inner_text()!r}.")

    def _next_click(self) -> Locator:
        confirm = self.page.locator(".step.primary")
        for wanted in (self.menu, confirm, self.gallery, self.piece_targets):
            if wanted.count():
                return wanted.first
        if self.free_targets.count():
            return self._nearest_to_enemy()
        if self.answers.count():
            return self.answers.last
        return self.page.locator("[data-card][data-glow]").last

    def _nearest_to_enemy(self) -> Locator:
        seat = self.my_turn.locator(".seat-badge").get_attribute("data-seat")
        enemies = self.page.locator(f".piece:not([data-seat='{seat}'])").evaluate_all(_CENTRES) or [(0, 0)]
        cells = self.free_targets.evaluate_all(_CENTRES)
        gaps = [min(math.dist(cell, enemy) for enemy in enemies) for cell in cells]
        return self.free_targets.nth(gaps.index(min(gaps)))

    @contextmanager
    def painted(self) -> Iterator[None]:
        """For what looks at colours, such as axe or a screenshot."""
        self.page.evaluate("unpainted.disabled = true")
        yield
        self.page.evaluate("unpainted.disabled = false")

    def serious_faults(self) -> list[str]:
        """What axe finds seriously wrong with the page as it stands."""
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        with self.painted():
            found = self.page.evaluate("axe.run({ resultTypes: ['violations'] }).then(all => all.violations)")
        return [
            f"{fault['id']}: {node['html'][:120]}"
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
