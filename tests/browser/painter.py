"""An owner at the workshop's picture editors."""

import httpx
from playwright.sync_api import Locator, expect

from tests.browser.screen import Screen, middle

# The drawings are made, and would log their errors, but painting them would take half of these tests' time.
UNPAINTED = """const sheet = new CSSStyleSheet();
sheet.replaceSync(`:is(.canvas > svg:first-child, .board-picture, .brush > svg) > * { display: none }
    * { transition: none !important }`);
document.adoptedStyleSheets = [sheet];"""


class Painter:
    def __init__(self, screen: Screen, http: httpx.Client, game: str, name: str) -> None:
        self.screen, self.page, self.http = screen, screen.page, http
        self.page.add_init_script(UNPAINTED)
        self.pack = http.post("/api/packs", json={"game": game, "name": name}).json()["id"]

    def open(self, table: str, row: str) -> None:
        self.page.goto(f"/#packs={self.pack}&table={table}&row={row}")
        self.arrives_at(table, row)

    def arrives_at(self, table: str, row: str) -> None:
        expect(self.page.locator(".row-preview > small")).to_contain_text(row or table, ignore_case=True)
        self.row = (table, row)

    def place(self, id: object) -> Locator:
        return self.page.locator(f".canvas [data-place='{id}']")

    def paint(self, brush: str | None, *places: object) -> None:
        """A click or a tap on each."""
        if brush:
            self.screen.choose(brush)
        for place in places:
            self.screen.press(self.place(place))

    def drag(self, first: object, *others: object) -> None:
        self.place(first).hover()
        self.page.mouse.down()
        for place in others:
            self.page.mouse.move(*middle(self.place(place)))
        self.page.mouse.up()

    def stored(self, *row: str):
        """What the server holds, once the page has sent all."""
        expect(self.page.get_by_text("Saving…")).to_have_count(0)
        table, id = row or self.row
        found = self.http.get(f"/api/packs/{self.pack}/row", params={"table": table, "id": id})
        return found.json()["state"]["value"]["data"]

    def faulty_places(self) -> list[str]:
        self.stored()
        return self.page.locator("[data-place].faulty").evaluate_all("all => all.map(e => e.dataset.place)")
