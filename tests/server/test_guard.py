import socket
from contextlib import closing
from ipaddress import ip_address

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tablee.server import network
from tablee.server.api.guard import from_own_machine
from tests.server.harness import ThreadedSite, bearer, problem

VISITOR = {"host": "192.168.1.20:8642"}
NEW_TABLE = {"scenario": "duel/plain", "seats": ["human", "human"]}


@pytest.fixture(scope="module")
def open_site(duel_installed, tmp_path_factory):
    """As with --host 0.0.0.0."""
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"), address="0.0.0.0")) as site:
        yield site


@pytest.mark.parametrize("host", ["localhost:8642", "LOCALHOST", "127.0.0.1:1", "[::1]:8642", "[::1]"])
def test_loopback_names_are_the_owners(site, host):
    info = site.http.get("/api/server", headers={"host": host, "origin": f"http://{host}"}).json()
    assert info["owner_key"] == site.key_file.read_text()
    assert (info["loopback_only"], info["addresses"]) == (True, [])


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "localhost@other.test", "192.168.1.20", "[::1"]
)
@pytest.mark.parametrize("path", ["/", "/api/server"])
def test_other_names_are_refused(site, host, path):
    assert problem(site.http.get(path, headers={"host": host})) == (403, "foreign_host")


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "https://127.0.0.1"])
def test_other_origins_are_refused_on_http_and_websocket(site, origin):
    response = site.http.post("/api/tables", json=NEW_TABLE, headers={"origin": origin})
    assert problem(response) == (403, "foreign_origin")
    with pytest.raises(InvalidStatus, match="403"), site.tab(origin=origin):
        pass


def test_a_websocket_under_another_name_is_refused(site):
    with (
        socket.create_connection(("127.0.0.1", site.http.base_url.port)) as link,
        pytest.raises(InvalidStatus, match="403"),
        connect("ws://other.test/api/live", sock=link, origin="http://other.test"),
    ):
        pass


def test_the_page_works_over_ipv6(tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("This machine has no IPv6 loopback")
    with closing(ThreadedSite(tmp_path, host="::1")) as site, site.tab(origin=site.url) as tab:
        assert site.url.startswith("http://[::1]:")
        tab.watch(site.table().host)
        assert tab.state()["id"] in site.listing()


def test_a_visitor_can_play_but_cannot_reach_the_lobby(open_site):
    http = open_site.http
    assert http.get("/api/server", headers=VISITOR).json()["owner_key"] is None
    host = open_site.adopt(http.post("/api/tables", json=NEW_TABLE, headers=VISITOR)).host
    assert host.ask("GET", headers=VISITOR).status_code == 200
    for response in (
        host.ask("GET", "/export", headers=VISITOR),
        host.ask("DELETE", headers=VISITOR),
        http.get("/api/tables", headers=VISITOR | bearer(host.key)),
        http.post("/api/tables/import", content="{}", headers=VISITOR | bearer(host.key)),
    ):
        assert problem(response) == (403, "forbidden")


def test_an_open_server_still_refuses_other_names(open_site):
    assert problem(open_site.http.get("/api/server", headers={"host": "other.test"})) == (403, "foreign_host")


def test_a_visitor_cannot_pass_for_the_owner(open_site):
    assert (
        open_site.http.get("/api/server", headers={"x-forwarded-for": "10.0.0.9"}).json()["owner_key"] is None
    )
    scope = {"type": "http", "headers": [(b"host", b"localhost")]}
    assert from_own_machine(scope | {"client": ("127.0.0.1", 5000)})
    assert not from_own_machine(scope | {"client": ("192.168.1.9", 5000)})


def test_an_open_server_lists_its_addresses_home_network_first(open_site, monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "fe80::1", "192.168.1.20"]
    monkeypatch.setattr(network, "_own_addresses", lambda: map(ip_address, own))
    info, port = open_site.http.get("/api/server").json(), open_site.http.base_url.port
    assert not info["loopback_only"]
    assert info["addresses"] == [f"http://192.168.1.20:{port}", f"http://172.17.0.1:{port}"]
