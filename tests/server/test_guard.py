import socket
from collections import defaultdict
from contextlib import closing
from ipaddress import ip_address

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tablee.server import network
from tests.server.harness import ThreadedSite, bearer, problem

VISITOR = {"host": "192.168.1.20:8642"}
NEW_TABLE = {"scenario": "duel/plain", "seats": ["human", "human"]}


@pytest.fixture(scope="module")
def open_site(duel_installed, tmp_path_factory):
    """As with --host 0.0.0.0."""
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"), address="0.0.0.0")) as site:
        yield site


@pytest.mark.parametrize("host", ["localhost:8642", "LOCALHOST", "127.0.0.1:1", "[::1]:8642", "[::1]"])
def test_loopback_names_are_answered(site, host):
    info = site.http.get("/api/server", headers={"host": host, "origin": f"http://{host}"}).json()
    assert (info["reach"], info["addresses"]) == ("machine", [])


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
        refused = site.http.post("/api/tables", json=NEW_TABLE, headers={"origin": "http://[::1]:1"})
        assert problem(refused) == (403, "foreign_origin")


def test_a_visitor_can_play_but_needs_the_owners_key_for_the_rest(open_site):
    http = open_site.http
    info = http.get("/api/server", headers=VISITOR).json()
    assert (info["is_owner"], info["key_url"]) == (False, None)
    host = open_site.adopt(http.post("/api/tables", json=NEW_TABLE, headers=VISITOR)).host
    assert host.ask("GET", headers=VISITOR).status_code == 200
    file = http.get(f"/api/tables/{host.table}/export", headers=open_site.owner).content
    for method, path, body in (
        ("GET", "/api/tables", None),
        ("GET", "/api/sittings", None),
        ("GET", "/api/packs", None),
        ("POST", "/api/tables/import", file),
        ("GET", f"/api/tables/{host.table}/export", None),
        ("DELETE", f"/api/tables/{host.table}", None),
    ):
        assert problem(http.request(method, path, content=body, headers=VISITOR)) == (401, "missing_key")
        refused = http.request(method, path, content=body, headers=VISITOR | bearer(host.key))
        assert problem(refused) == (403, "forbidden")
        assert "tablee key" in refused.text
        assert http.request(method, path, content=body, headers=VISITOR | open_site.owner).is_success


def test_every_route_that_is_not_listed_as_open_needs_a_key(site, table, host):
    ids = defaultdict(int, table_id=table.id, sitting_id=host.sitting)
    keyless = set()
    for path, operations in site.http.get("/api/openapi.json").json()["paths"].items():
        for method, operation in operations.items():
            if not operation["security"]:
                keyless.add(f"{method.upper()} {path.removeprefix('/api')}")
                continue
            response = site.http.request(method, path.format_map(ids), params={"lang": "x"}, content="{")
            assert problem(response) == (401, "missing_key"), (method, path)
    assert keyless == {
        *("GET /server", "GET /games", "GET /games/{game}", "GET /games/{game}/reference", "GET /rules"),
        "GET /games/{game}/reference/{number}",
        *("GET /pictures/{checksum}", "POST /sheets", "POST /forms"),
        *("POST /tables", "POST /tables/held", "POST /lessons", "POST /sittings"),
    }


def test_a_visitor_is_shown_the_tables_that_their_links_open(site, table):
    other, gone = site.table(name="Theirs"), site.table()
    gone.owner.ask("DELETE").raise_for_status()
    links = [(table.id, table.spectator.key), (other.id, table.host.key), (gone.id, gone.host.key)]
    body = {"links": [{"table": id, "key": key} for id, key in links]}
    mine, theirs, deleted = site.http.post("/api/tables/held", json=body).json()
    assert (mine["id"], mine["options"], theirs, deleted) == (table.id, {}, None, None)


def test_an_open_server_still_refuses_other_names(open_site):
    assert problem(open_site.http.get("/api/server", headers={"host": "other.test"})) == (403, "foreign_host")


def test_a_proxy_that_says_nothing_makes_nobody_the_owner(site, table):
    """Its requests are those of a program on this machine, to the letter."""
    assert site.owner_key not in site.http.get("/api/server").text
    assert problem(site.http.get("/api/tables")) == (401, "missing_key")
    assert problem(table.host.ask("GET", "/export")) == (403, "forbidden")
    key_port = httpx.URL(site.http.get("/api/server").json()["key_url"]).port
    assert site.owner_key not in site.http.get("/", headers={"host": f"127.0.0.1:{key_port}"}).text


def test_only_the_servers_own_page_may_read_the_owners_key(site):
    key_url, port = site.http.get("/api/server").json()["key_url"], site.http.base_url.port
    for origin in (site.url, f"http://localhost:{port}"):
        answer = site.http.get(key_url, headers={"origin": origin})
        assert answer.json() == {"key": site.key_file.read_text()}
        assert answer.headers["access-control-allow-origin"] == origin
    for headers in (
        {"origin": "http://other.test"},
        {"origin": f"http://localhost:{port + 1}"},
        {"origin": "null"},
        {"host": "rebound.test"},
        {"x-forwarded-for": "10.0.0.9"},
    ):
        assert problem(site.http.get(key_url, headers=headers)) == (403, "forbidden")


def test_a_person_at_a_refused_address_reads_a_sentence_that_names_the_setting(site):
    response = site.http.get("/", headers={"host": "games.test", "accept": "text/html"})
    assert (response.status_code, response.headers["content-type"]) == (403, "text/plain; charset=utf-8")
    assert response.text.startswith("This server does not answer to the name 'games.test'.")
    assert "--public-url" in response.text


def test_an_open_server_lists_its_addresses_home_network_first(open_site, monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "fe80::1", "192.168.1.20"]
    monkeypatch.setattr(network, "_own_addresses", lambda: map(ip_address, own))
    info, port = open_site.http.get("/api/server").json(), open_site.http.base_url.port
    assert info["reach"] == "network"
    assert info["addresses"] == [f"http://192.168.1.20:{port}/", f"http://172.17.0.1:{port}/"]
