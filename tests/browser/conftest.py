"""A real server and a real Chromium. A test fails if a page logs an error or the server writes one."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.positions import set_table
from tests.browser.screen import Screen, chromium
from tests.support.server import ServerProcess

PATIENCE_MS = 20_000
DESKTOP = {"viewport": {"width": 1440, "height": 900}, "locale": "en-GB"}


# Not for the whole session: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium(), args=["--host-resolver-rules=MAP *.test 127.0.0.1"]
        )


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("data")) as server:
        yield server
        assert server.errors() == ""


@pytest.fixture
def new_screen(browser, server):
    """Makes a browser of its own for each person, with Playwright's context options."""
    screens = []

    def make(speed="instant", **options):
        context = browser.new_context(**{"base_url": server.url} | DESKTOP | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"localStorage.setItem('tablee.speed', '{speed}')")
        context.add_init_script("localStorage['tablee.game'] ??= 'homm3'")
        screens.append(Screen(context.new_page(), by_touch=options.get("has_touch", False)))
        return screens[-1]

    yield make
    errors = [error for screen in screens for error in screen.errors]
    for screen in screens:
        screen.page.context.close()
    assert errors == []


@pytest.fixture
def screen(new_screen):
    return new_screen()


@pytest.fixture
def resume(server, new_screen):
    """Sits a new screen at a match, in the seat that is asked."""

    def sit(match, *, as_host=False, **options):
        table, screen = set_table(server, match), new_screen(**options)
        screen.sit(table.id, table.keys[match.decisions[0].seat], host=table.host_key if as_host else "")
        screen.skip_opening()
        return screen

    return sit
