"""A phone at a sitting, used only as a player could use it.

    ana = Handset(new_screen(**PHONE)).start("euthia/1", ["Ana", "Bo"], mode="competitive")
    bo = Handset(new_screen(**PHONE)).join(ana.link, seat=1)
    assert ana.tap("end_round:1", 3, [2, 5]) == 3       # a button, then the replies; gives the taps taken
    bo.reads("Round 2")

Buttons and fields go by their targets, as in `tests/companion/phones.py`.
"""

from playwright.sync_api import Locator, expect

from tests.browser.screen import COARSE, Screen

PHONE = COARSE | {"viewport": {"width": 390, "height": 844}, "has_touch": True, "reduced_motion": "reduce"}
GO_ON = True
"""The reply to a doubt, a secret or something to do."""
ROLL = "roll for me"


class Handset:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.page = screen, screen.page
        self.taps = 0
        self.status = self.page.locator(".sitting-bar [role=status]")
        self.alerts = self.page.locator(".due")
        self.result = self.page.locator(".latest .entry").last
        self.question = self.page.locator(".question")
        self.entries = self.page.locator(".entries .entry")
        self.main = self.page.locator(".sitting > main")
        self.toast = self.page.locator(".toast")
        self.outage = self.page.locator(".outage")

    def start(self, scenario: str, names: list[str], **options: str) -> "Handset":
        """As the host, past the lobby."""
        made = self.page.request.post(
            "/api/sittings", data={"scenario": scenario, "names": names, "options": options}
        )
        assert made.ok, made.text()
        keys = made.json()
        self.page.goto(f"/#sitting={keys['id']}&key={keys['shared_key']}&host={keys['host_key']}")
        self.status.wait_for()
        return self

    @property
    def link(self) -> str:
        """What the QR code holds."""
        self.press(self.page.locator(".tool-qr"))
        link = self.page.locator(".invitation input").input_value()
        self.page.keyboard.press("Escape")
        return link

    def join(self, link: str, seat: int | None = None) -> "Handset":
        self.page.goto(link)
        self.status.wait_for()
        if self.screen.dialog.count():
            self._become(seat)
        return self

    def claim(self, seat: int | None) -> None:
        self.press(self.page.locator(".whose"))
        self._become(seat)

    def press(self, thing: Locator) -> None:
        self.screen.press(thing)
        self.taps += 1

    def open(self, tab: int | str) -> None:
        """By its place, or "companion.setup", "log" or "rules"."""
        tabs = self.page.locator(".tab-bar button")
        self.press(tabs.nth(tab) if isinstance(tab, int) else self.page.locator(f'[data-tab="{tab}"]'))

    def unfold(self, title: str) -> None:
        """A block or a row."""
        self.press(self.main.locator("[aria-expanded=false]").filter(has_text=title).first)

    def row(self, title: str) -> Locator:
        return self.page.locator(".roster-row").filter(has_text=title).first

    def target(self, target: str) -> Locator:
        return self.page.locator(f'[data-target="{target}"]').last

    def value(self, field: str) -> Locator:
        return self.target(field).locator(".value b")

    def tap(self, button: str, *replies) -> int:
        """It must be on the open tab, or under the thumb."""
        return self._enter([self.target(button)], replies)

    def go_on(self, *replies) -> int:
        """The button that the page offers first."""
        return self._enter([self.page.locator(".at-thumb .action").first], replies)

    def add(self, field: str, by: int, *replies) -> int:
        return self._enter(
            [self.target(field).locator(".tool-plus" if by > 0 else ".tool-minus")] * abs(by), replies
        )

    def set(self, field: str, to: int | str, *replies) -> int:
        before = self.taps
        self.press(self.target(field).locator(".value"))
        if self.screen.dialog.locator(".answer-list").count():
            self._pick(to)
        else:
            self._type(to)
        self._enter([], replies)
        return self.taps - before

    def answer(self, reply) -> None:
        """Several, numbers and dice take a list. Every press counts as a tap, and so does each key typed."""
        self.settle()
        assert self.question.count(), f"Nothing is asked, so {reply!r} is left over"
        kind = self.question.get_attribute("data-asks")
        if reply is GO_ON or reply == ROLL:
            for _ in range(2 if kind == "secret" else 1):
                self._go_on()
        elif kind == "spot":
            self.press(self.question.locator(f'[data-spot="{reply}"][role]'))
        elif kind == "numbers":
            self._count_out(reply)
        elif kind in ("several", "dice"):
            is_confirmed = kind == "several" and self.question.locator(".go-on").count()
            for value in reply:
                self._pick(value)
            if is_confirmed:
                self._go_on()
        elif kind == "text":
            self._type(reply)
        elif kind == "number" and not self.question.locator(f'[data-value="{reply}"]').count():
            self.press(self.question.locator(".other"))
            self._type(reply)
        else:
            assert self.question.locator(f'[data-value="{reply}"]').count(), self.question.inner_text()
            self._pick(reply)
        self.settle()

    def undo(self) -> None:
        """The last entry."""
        revision = self.page.locator(".sitting").get_attribute("data-revision")
        self.press(self.result.locator(".undo"))
        expect(self.page.locator(".sitting")).not_to_have_attribute("data-revision", revision)

    def reads(self, *words: str) -> None:
        """In the last result."""
        for each in words:
            expect(self.result).to_contain_text(each)

    def settle(self) -> None:
        """Waits until the server has answered every tap."""
        self.page.locator(".sitting[data-busy=false]").wait_for()

    def _enter(self, things: list[Locator], replies) -> int:
        before = self.taps
        for thing in things:
            self.press(thing)
        for reply in replies:
            self.answer(reply)
        self.settle()
        assert not self.question.count(), f"Still asked: {self.question.inner_text()}"
        return self.taps - before

    def _become(self, seat: int | None) -> None:
        self.press(self.screen.dialog.locator("[aria-pressed]").nth(-1 if seat is None else seat))
        expect(self.page.locator(".whose .seat-badge")).to_have_count(0 if seat is None else 1)

    def _pick(self, value: int | str) -> None:
        self.press(self.screen.dialog.locator(f'[data-value="{value}"]'))

    def _type(self, value: int | str) -> None:
        self._fill(self.screen.dialog.locator("input"), value)
        self._go_on()

    def _fill(self, box: Locator, value: int | str) -> None:
        box.fill(str(value))
        self.taps += len(str(value))

    def _count_out(self, values: list[int]) -> None:
        """Changes only the numbers that need it, by their chips where they have them."""
        chips = 0
        for amount, value in zip(self.question.locator("[data-amount]").all(), values, strict=True):
            box, chip = amount.locator("input"), amount.locator(f'[data-value="{value}"]')
            if box.input_value() == str(value):
                continue
            if chip.count():
                self.press(chip)
                chips += 1
            else:
                self.press(box)
                self._fill(box, value)
        if chips < len(values):
            self._go_on()

    def _go_on(self) -> None:
        self.press(self.screen.dialog.locator(".go-on"))
