"""What a first visit and a first table cost on the wire: `python -m benchmarks.weight`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.series import markdown
from tablee.games import boxes
from tests.browser.screen import chromium
from tests.browser.traffic import Traffic
from tests.support.server import ServerProcess


def measure(browser: Browser, url: str, game: str) -> list[str]:
    with browser.new_context(base_url=url, locale="fr-FR") as context:
        context.add_init_script(f"localStorage['tablee.game'] = '{game}'")
        page = context.new_page()
        traffic = Traffic(page)
        page.goto("/", wait_until="networkidle")
        name, lobby, requests = (
            boxes()[game].words("en")("game.name"),
            traffic.received,
            len(traffic.requests),
        )
        with page.expect_request(lambda request: request.resource_type == "script"):
            page.locator(".start button").click()
        page.locator(".table").wait_for()
        return [name, str(requests), f"{lobby / 1000:.0f} kB", f"{(traffic.received - lobby) / 1000:.0f} kB"]


def main() -> None:
    with TemporaryDirectory() as data, ServerProcess(Path(data)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        rows = [measure(browser, server.url, game) for game in boxes()]
    print(markdown("With an empty cache", [["Game shown", "Requests", "The lobby", "Its table adds"], *rows]))


if __name__ == "__main__":
    main()
