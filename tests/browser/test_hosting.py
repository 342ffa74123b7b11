"""Visitors, through a proxy with a path prefix, on plain http under a name that is not localhost."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import first_move, set_table
from tests.browser.screen import LAPTOP
from tests.support.proxy import Proxy
from tests.support.server import ServerProcess

MARKUP = "<img src=x>Ada"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A proxy, and the server that knows of it."""
    with Proxy("/club") as proxy:
        command = ("tablee", "serve", "--public-url", proxy.url)
        with ServerProcess(tmp_path_factory.mktemp("data"), command) as proxy.tablee:
            proxy.upstream = proxy.tablee.port
            yield proxy
            assert proxy.tablee.errors() == ""


def games(screen):
    return screen.page.locator(".saved-game")


def test_visitors_invite_play_and_see_only_their_own_tables(club, new_screen):
    host, guest = new_screen(**LAPTOP), new_screen(**LAPTOP, locale="fr-FR")
    host.page.goto(club.url)
    assert not host.page.evaluate("isSecureContext || 'clipboard' in navigator")
    host.page.get_by_label("Seat B", exact=True).select_option("link")
    host.page.get_by_label("Name for seat B").fill(MARKUP)
    host.button("Play").click()
    link = host.dialog.get_by_role("textbox", name=MARKUP).input_value()
    assert link.startswith(f"{club.url}/#table=")
    expect(host.dialog.get_by_role("img", name=f"QR code for {MARKUP}")).to_be_visible()
    host.button("Copy").first.click()
    expect(host.page.locator(".toast")).to_have_text("Link copied.")

    club.strips_prefix = False
    guest.page.goto(f"{club.url}/")
    expect(guest.page.get_by_text("dans ce navigateur figureront ici")).to_be_visible()
    guest.page.goto(link)
    expect(guest.hand).not_to_have_count(0)
    guest.page.goto(f"{club.url}/#")
    expect(games(guest)).to_contain_text(f"Votre place : {MARKUP}")
    expect(games(guest).get_by_role("link", name="Reprendre")).to_have_attribute(
        "href", link[link.index("#") :]
    )
    badges = games(guest).locator(".seat-badge")
    expect(badges).to_have_text(["A", "B"])
    assert len({shape.get_attribute("d") for shape in badges.locator("path").all()}) == 2
    expect(guest.button("Supprimer")).to_have_count(0)
    guest.button("Oublier").click()
    guest.dialog.get_by_role("button", name="Oublier").click()
    expect(games(guest)).to_have_count(0)
    assert host.page.locator("img").count() + guest.page.locator("img").count() == 0


def test_the_owners_key_opens_the_lobby_from_anywhere(club, new_screen):
    owner, key = new_screen(**LAPTOP), (club.tablee.data / "tablee.db.key").read_text()
    workshop = owner.page.locator(".to-workshop")
    owner.page.goto(club.url)
    owner.button("Enter the owner’s key").click()
    field = owner.dialog.get_by_role("textbox")
    field.fill("clé")
    field.press("Enter")
    expect(owner.dialog.get_by_role("alert")).to_contain_text("not the key")
    expect(workshop).to_have_count(0)
    field.fill(f" {key} ")
    field.press("Enter")
    expect(owner.button("Import a game")).to_be_visible()

    owner.button("Be the owner on another device").click()
    link = owner.dialog.get_by_role("textbox").input_value()
    owner.button("Close").click()
    owner.button("Forget the owner’s key").click()
    expect(workshop).to_have_count(0)
    owner.page.goto(link)
    expect(workshop).to_be_visible()
    assert key not in owner.page.url


def test_a_proxy_that_the_server_was_not_told_of_is_explained_and_gives_no_ownership(server, new_screen):
    table, stranger = set_table(server, first_move()), new_screen(**LAPTOP)
    with Proxy("/club") as proxy:
        proxy.upstream = server.port
        stranger.page.goto(f"{proxy.url}/")
        expect(stranger.page.get_by_role("alert")).to_contain_text("--public-url")
        expect(stranger.button("Enter the owner’s key")).to_be_visible()
        stranger.page.goto(f"{proxy.url}/#table={table.id}&key={table.spectator_key}")
        expect(stranger.page.locator(".offline")).to_contain_text("--public-url")
        stranger.page.close()
    stranger.forgive("403")


def test_a_proxy_that_drops_websockets_is_explained(club, new_screen, monkeypatch):
    monkeypatch.setattr(club, "passes_sockets", False)
    screen = new_screen(**LAPTOP)
    screen.page.goto(f"{club.url}/#table=any&key=any")
    expect(screen.page.locator(".offline")).to_contain_text("let WebSockets through the proxy")
    screen.page.close()
    screen.forgive("WebSocket")


def test_the_policy_stops_markup_scripts_and_other_sites_and_any_violation_fails_a_test(club, new_screen):
    """Every browser test fails on a console error, which is how a violation shows."""
    screen = new_screen(**LAPTOP)
    screen.page.goto(f"{club.url}/#table=any&key=any")
    violated = screen.page.evaluate(
        """elsewhere => new Promise(done => {
            const seen = [];
            document.onsecuritypolicyviolation = event =>
                seen.push(event.effectiveDirective) == 4 && done(seen);
            try { document.body.innerHTML = "<b>"; } catch {}
            document.body.setAttribute("style", "color: red");
            new Image().src = elsewhere;
            fetch(elsewhere).catch(() => {});
        })""",
        f"{club.tablee.url}/api/server",
    )
    assert set(violated) == {"require-trusted-types-for", "style-src-attr", "img-src", "connect-src"}
    screen.forgive("TrustedHTML")
    screen.forgive("Content Security Policy")
