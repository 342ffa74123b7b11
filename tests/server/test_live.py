import asyncio
from contextlib import ExitStack
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosedError

from tablee.server.api import live
from tablee.server.tables import feed


def refusal(tab):
    """The code with which the server refused, and then closed, the socket."""
    code = tab.next()["problem"]["code"]
    with pytest.raises(ConnectionClosedError):
        tab.next()
    return code


def test_each_revision_comes_with_only_its_new_lines(table):
    ann, bob = table.seats
    ann.play("roll")
    with bob.watching(lang="fr") as (tab, first):
        assert first == bob.state(lang="fr")
        ann.play("step", "step")
        ann.undo()
        ann.play("end")
        states = [tab.state() for _ in range(4)]
    assert [state["revision"] for state in states] == [2, 3, 4, 5]
    assert [(s["log"]["start"], len(s["log"]["lines"])) for s in states] == [(1, 1), (2, 1), (2, 0), (2, 1)]
    assert [each["resync"] for each in tab.received if each["type"] == "state"] == [
        True,
        False,
        False,
        False,
        False,
    ]


def test_a_tab_that_comes_back_gets_what_it_missed(table):
    table.seats[0].play("step", "roll")
    with table.spectator.watching(since=1, revision=1) as (_, state):
        assert state["log"] == {"start": 1, "lines": [{"text": "Player 1: roll", "rule": "D-1"}]}


def test_a_tab_that_falls_behind_is_resynced_with_a_whole_log(table, monkeypatch):
    ann, get, stalled = table.seats[0], feed.Feed.get, []

    async def slow_get(self):
        while stalled or not self._backlog:
            await asyncio.sleep(0.005)
        return await get(self)

    monkeypatch.setattr(feed, "BACKLOG", 2)
    monkeypatch.setattr(feed.Feed, "get", slow_get)
    with table.spectator.watching() as (tab, _):
        stalled.append(True)
        ann.play(*["step"] * 5)
        stalled.clear()
        states = [tab.state(), tab.state()]
    assert [(state["revision"], len(state["log"]["lines"])) for state in states] == [(4, 4), (5, 1)]
    assert [each["resync"] for each in tab.received if each["type"] == "state"] == [True, True, False]


def test_a_hot_seat_tab_changes_key_on_the_same_socket(table):
    ann, bob = table.seats
    with ann.watching() as (tab, _):
        tab.watch(bob)
        assert tab.state()["seat"] == 1
        ann.play("step", "step")
        assert [(state["seat"], state["revision"]) for state in (tab.state(), tab.state())] == [
            (1, 1),
            (1, 2),
        ]


def test_eight_tabs_all_follow(table):
    with ExitStack() as stack:
        tabs = [stack.enter_context(table.spectator.watching())[0] for _ in range(8)]
        table.seats[0].play("step")
        assert [tab.state()["revision"] for tab in tabs] == [1] * 8


def test_a_change_of_setting_reaches_only_its_seat(table):
    ann, bob = table.seats
    with ann.watching() as (anns, _), bob.watching() as (bobs, _):
        ann.set_windows("always")
        ann.play("step")
        assert anns.state()["settings"] == {"windows": "always"}
        assert bobs.state()["revision"] == 1


def test_renaming_a_rematch_and_deleting_are_announced(table):
    table.finish()
    with table.spectator.watching() as (tab, _):
        table.host.ask("PATCH", json={"name": "Friday"})
        assert (tab.state()["name"], tab.next()["event"]) == ("Friday", "renamed")
        new = table.host.ask("POST", "/rematch").json()["id"]
        assert (tab.state()["rematch"], tab.next()["event"]) == (new, "rematch")
        table.owner.ask("DELETE")
        assert tab.next() == {"type": "notice", "table": table.id, "event": "deleted"}


def test_beats_come_when_asked_for(table):
    with table.host.watching() as (tab, _):
        tab.socket.send('{"type": "ping"}')
        assert tab.next() == {"type": "beat"}


def test_beats_come_by_themselves(site, table, monkeypatch):
    monkeypatch.setattr(live, "BEAT_SECONDS", 0.01)
    with site.tab() as tab:
        tab.watch(table.host)
        assert [tab.next()["type"] for _ in range(3)].count("beat") >= 2


@pytest.mark.parametrize(
    ("fields", "code"), [({"key": "guess"}, "wrong_key"), ({"table": "x"}, "no_such_table")]
)
def test_a_bad_watch_is_refused(site, table, fields, code):
    with site.tab() as tab:
        tab.watch(replace(table.host, **fields))
        assert refusal(tab) == code


@pytest.mark.parametrize("message", ["hello", '{"type": "watch"}', '{"type": "move"}', b"\xff"])
def test_a_malformed_message_is_refused(site, message):
    with site.tab() as tab:
        tab.socket.send(message)
        assert refusal(tab) == "bad_request"


def test_a_socket_that_gives_no_key_is_closed(site, monkeypatch):
    monkeypatch.setattr(live, "WATCH_WITHIN_SECONDS", 0.01)
    with site.tab() as tab:
        assert refusal(tab) == "missing_key"
