"""Behind a reverse proxy. Each request is written as the proxy would pass it on."""

from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tablee import TableeError
from tablee.server.public import PublicUrl
from tests.server.harness import Tab, ThreadedSite, problem

PUBLIC = {"host": "games.test", "origin": "https://games.test"}
NEW_TABLE = {"scenario": "duel/plain", "seats": ["human", "human"]}


@pytest.fixture(scope="module")
def site(duel_installed, tmp_path_factory):
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"), public_url="https://games.test/club")) as site:
        yield site


@pytest.mark.parametrize("prefix", ["/club", ""], ids=["kept", "stripped"])
@pytest.mark.parametrize("host", [{"host": "games.test"}, {}], ids=["named", "rewritten"])
def test_requests_and_sockets_pass_with_or_without_the_prefix_and_the_name(site, prefix, host):
    headers = host | {"origin": "https://games.test"}
    table = site.adopt(site.http.post(f"{prefix}/api/tables", json=NEW_TABLE, headers=headers))
    address = f"{site.url.replace('http', 'ws')}{prefix}/api/live"
    with connect(address, origin="https://games.test", proxy=None) as socket:
        tab = Tab(socket)
        tab.watch(table.spectator)
        assert tab.state()["id"] == table.id


def test_the_page_names_its_assets_under_the_prefix(site):
    (site.client / "assets").mkdir(parents=True)
    (site.client / "index.html").write_text('<script src="./assets/main.js">')
    (site.client / "assets/main.js").write_text("start()")
    for path in ("/", "/club", "/club/"):
        assert site.http.get(path).text == '<script src="/club/assets/main.js">'
    assert site.http.get("/club/assets/main.js").text == "start()"
    assert problem(site.http.get("/clubs/api/server")) == (404, "not_found")


def test_invitations_get_the_public_address_and_nobody_gets_the_key(site):
    info = site.http.get("/api/server").json()
    assert (info["addresses"], info["reach"]) == (["https://games.test/club/"], "proxy")
    assert (info["key_url"], info["is_owner"]) == (None, False)
    assert site.http.get("/api/server", headers=PUBLIC | site.owner).json()["is_owner"]


@pytest.mark.parametrize("origin", ["http://games.test", "https://games.test:8443", "https://other.test"])
def test_another_scheme_port_or_name_is_refused_with_the_setting(site, origin):
    response = site.http.post("/club/api/tables", json=NEW_TABLE, headers=PUBLIC | {"origin": origin})
    assert problem(response) == (403, "foreign_origin")
    assert "Open https://games.test/club/, or change --public-url" in response.text
    with pytest.raises(InvalidStatus, match="403"), site.tab(origin=origin):
        pass


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("HTTPS://Games.Test:443/Club/", "https://games.test/Club/"),
        ("http://[::1]:8080", "http://[::1]:8080/"),
        ("https://tablée.test/a/b", "https://xn--table-esa.test/a/b/"),
    ],
)
def test_a_public_url_is_written_as_browsers_write_it(given, written):
    assert str(PublicUrl.parse(given)) == written


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("games.test/club", "must begin with https://"),
        ("https://games.test:port", "port is malformed"),
        ("https://games..test", "host or its port"),
        ("https://games.test/?club", "only a host, a port and a path"),
        ('https://games.test/a"b', "only letters"),
        ("https://games.test/../club", "only letters"),
        ("https://games.test/api", "Tablée's own"),
    ],
)
def test_a_bad_public_url_names_its_cause(url, said):
    with pytest.raises(TableeError, match=f"--public-url.*{said}"):
        PublicUrl.parse(url)
