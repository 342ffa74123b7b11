"""Each limit of docs/hosting.md: what it lets through, how it refuses, and whom it spares."""

import asyncio
import json
import socket
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

import tablee
from tablee.engine.nesting import is_too_deep
from tablee.server import limits
from tablee.server.api.callers import counted_address
from tablee.server.problems import RefusedError
from tests.server.harness import ThreadedSite, eventually, problem
from tests.server.phones import begin_sitting

PEOPLE = {"scenario": "duel/plain", "seats": ["human", "human"], "options": {"kind": "short"}}
BOTS = PEOPLE | {"seats": ["random", "random"]}
SITTING = {"scenario": "duel/plain", "names": ["Ana", "Ben"]}

_addresses = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def public(duel_installed, tmp_path_factory):
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"), public_url="https://games.test")) as site:
        yield site


@pytest.fixture
def visitor():
    """The header by which a proxy names someone who has not come before."""
    return {"x-forwarded-for": next(_addresses)}


@pytest.fixture
def clock(monkeypatch):
    """It stands still unless it is set."""
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    return now


def shrink(monkeypatch, where, ration, to):
    monkeypatch.setattr(f"tablee.server.{where}.{ration}", replace(getattr(limits, ration), count=to))


@pytest.mark.parametrize(
    ("ration", "at_once", "wait"),
    [("REQUESTS", 1000, 1), ("GAMES", 60, 60), ("BOT_GAMES", 6, 600), ("HINTS", 100, 3), ("PHOTOS", 60, 60)],
)
def test_a_ration_can_be_spent_at_once_and_comes_back_evenly(clock, ration, at_once, wait):
    tally, ration = limits.Limits(), getattr(limits, ration)
    for _ in range(at_once):
        tally.spend("here", ration)
    with pytest.raises(RefusedError, match=f"limit is {at_once} .* again in {wait} s"):
        tally.spend("here", ration)
    tally.spend("elsewhere", ration)
    clock[0] += wait
    tally.spend("here", ration)


def test_a_flood_is_refused_and_harms_neither_others_nor_the_owner(public, visitor, clock, monkeypatch):
    shrink(monkeypatch, "api.guard", "REQUESTS", 2)
    *allowed, refused = (public.http.get("/api/server", headers=visitor) for _ in range(3))
    assert all(each.is_success for each in allowed)
    assert (problem(refused), refused.headers["retry-after"]) == ((429, "too_many_requests"), "10")
    # A proxy adds the true address after any that the client made up.
    disguised = {"x-forwarded-for": f"192.0.2.250, {visitor['x-forwarded-for']}"}
    assert public.http.get("/api/server", headers=disguised).status_code == 429
    assert public.http.get("/api/server", headers={"x-forwarded-for": "192.0.2.251"}).is_success
    assert public.http.get("/api/server", headers=visitor | public.owner).is_success


def test_the_servers_own_machine_has_no_limit(site, clock, monkeypatch):
    shrink(monkeypatch, "api.guard", "REQUESTS", 1)
    monkeypatch.setattr(limits, "MOST_SOCKETS", 0)
    monkeypatch.setattr(limits, "MOST_STORED_GAMES", 0)
    for _ in range(2):
        with site.table().host.watching() as (_, state):
            assert state["revision"] == 0
    assert problem(site.http.post("/api/tables", json=PEOPLE, headers={"via": "proxy"})) == (
        409,
        "server_full",
    )


def test_a_socket_that_floods_is_closed(public, visitor, clock, monkeypatch):
    shrink(monkeypatch, "api.live", "REQUESTS", 4)
    with public.tab(additional_headers=visitor) as tab:
        for _ in range(4):
            tab.socket.send('{"type": "ping"}')
        # The handshake had its share.
        assert [tab.next()["type"] for _ in range(4)] == ["beat", "beat", "beat", "refusal"]
        assert tab.received[-1]["problem"]["code"] == "too_many_requests"


def test_each_link_of_a_visitors_lobby_counts_as_a_request(public, visitor, clock, monkeypatch):
    shrink(monkeypatch, "api.held", "REQUESTS", 4)
    body = {"links": [{"table": "none", "key": "none"}] * 3}
    assert public.http.post("/api/tables/held", json=body, headers=visitor).json() == [None] * 3
    assert public.http.post("/api/tables/held", json=body, headers=visitor).status_code == 429


def test_a_message_that_is_too_long_closes_the_socket(site):
    with site.tab() as tab:
        tab.socket.send(" " * 4097)
        with pytest.raises(ConnectionClosed, match="1009"):
            tab.next()


def test_sockets_are_counted_while_they_are_open(public, visitor, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 2)

    def greeting(tabs):
        tab = tabs.enter_context(public.tab(additional_headers=visitor))
        with suppress(ConnectionClosed):
            tab.socket.send('{"type": "ping"}')
        return tab.next().get("problem", {}).get("code")

    with ExitStack() as tabs:
        assert [greeting(tabs) for _ in range(3)] == [None, None, "too_many_sockets"]
    with ExitStack() as tabs:
        eventually(lambda: greeting(tabs) is None)


def test_tables_sittings_and_rematches_share_one_ration(public, visitor, clock, monkeypatch):
    shrink(monkeypatch, "limits", "GAMES", 2)
    table = public.adopt(public.http.post("/api/tables", json=PEOPLE, headers=visitor))
    public.http.post("/api/sittings", json=SITTING, headers=visitor).raise_for_status()
    table.finish()
    for response in (
        public.http.post("/api/tables", json=PEOPLE, headers=visitor),
        public.http.post("/api/sittings", json=SITTING, headers=visitor),
        table.host.ask("POST", "/rematch", headers=visitor),
    ):
        assert problem(response) == (429, "too_many_games")


def test_a_full_server_takes_only_its_owners_games(public, visitor, monkeypatch):
    [(stored,)] = public.sql("SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM sittings)")
    monkeypatch.setattr(limits, "MOST_STORED_GAMES", stored + 1)
    assert public.http.post("/api/sittings", json=SITTING, headers=visitor).is_success
    assert problem(public.http.post("/api/tables", json=PEOPLE, headers=visitor)) == (409, "server_full")
    assert public.http.post("/api/tables", json=PEOPLE, headers=visitor | public.owner).is_success


def test_tables_of_bots_only_are_limited_for_each_visitor_and_for_all(public, visitor, clock, monkeypatch):
    async def never(*_):
        await asyncio.Event().wait()

    monkeypatch.setattr("tablee.server.bots.pool.Pool.choose", never)
    monkeypatch.setattr(limits, "MOST_RUNNING_BOT_GAMES", 2)
    shrink(monkeypatch, "limits", "BOT_GAMES", 1)

    def start(body, address):
        return public.http.post("/api/tables", json=body, headers={"x-forwarded-for": address})

    assert start(PEOPLE | {"seats": ["random", "human"]}, "192.0.2.240").is_success
    assert start(BOTS, "192.0.2.240").is_success
    assert problem(start(BOTS, "192.0.2.240")) == (429, "too_many_bot_games")
    assert start(BOTS, "192.0.2.241").is_success
    assert "at 2 tables" in start(BOTS, "192.0.2.242").json()["detail"]


def test_hints_and_photos_are_rationed(public, visitor, clock, monkeypatch):
    shrink(monkeypatch, "api.hints", "HINTS", 1)
    shrink(monkeypatch, "api.phones", "PHOTOS", 1)
    seat, phone = public.table().seats[0], begin_sitting(public)
    hints = [seat.ask("GET", "/hint?decision=0.1", headers=visitor) for _ in range(2)]
    photos = [phone.ask("POST", "/photos?tap=1&target=photos.board", headers=visitor) for _ in range(2)]
    assert [problem(each)[1] for each in hints] == ["hints_off", "too_many_hints"]
    assert [problem(each)[1] for each in photos] == ["not_a_picture", "too_many_photos"]


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("127.0.0.1", "8.8.8.8", "8.8.8.8"),
        ("172.17.0.1", "8.8.8.8", "8.8.8.8"),
        ("9.9.9.9", "8.8.8.8", "9.9.9.9"),
        ("127.0.0.1", "unknown", "127.0.0.1"),
        ("::ffff:9.9.9.9", "", "9.9.9.9"),
        ("::1", "2a01:e0a:1:2:aaaa::7", "2a01:e0a:1:2::/64"),
    ],
)
def test_only_a_private_address_may_speak_for_another(peer, forwarded, counted):
    assert counted_address(peer, forwarded) == counted


def test_deep_json_is_refused_in_a_body_a_message_and_a_save(site):
    assert problem(site.http.post("/api/tables", content="[" * 64 + "]" * 64)) == (400, "bad_request")
    for deep in ("[" * 65 + "]" * 65, '{"a":' * 700):
        assert problem(site.http.post("/api/tables", content=deep)) == (400, "too_deep")
        with site.tab() as tab:
            tab.socket.send(deep)
            assert tab.next()["problem"]["code"] == "too_deep"
        with pytest.raises(tablee.TableeError, match="over 64 levels"):
            tablee.load(deep)


@settings(max_examples=20)
@given(st.lists(st.text('[]{}"\\a', max_size=6), min_size=62, max_size=67))
def test_brackets_within_strings_are_no_levels(texts):
    value = 0
    for level, text in enumerate(texts):
        value = {text: value} if level % 2 else [text, value, text]
    assert is_too_deep(json.dumps(value).encode()) == (len(texts) > 64)


def test_a_large_body_is_refused_before_it_is_sent_and_one_cut_short_is_no_fault(site, caplog):
    def announce(length):
        link = socket.create_connection(("127.0.0.1", site.http.base_url.port))
        link.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n{" % length)
        return link

    with announce(10**9) as link:
        assert link.recv(12) == b"HTTP/1.1 413"
    announce(100).close()
    site.restart()
    assert caplog.text == ""
