"""Two workers on one PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from threading import Barrier
from time import time

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tablee.packs import builtin
from tablee.server import following, store
from tablee.server.opened import Opened
from tablee.server.store import drafts
from tablee.server.store.news import News
from tests.server.harness import PATIENCE, ThreadedSite, bots_asleep, eventually, problem
from tests.server.owner import GAME, OwnPack, start_pack
from tests.server.phones import begin_sitting, shown
from tests.support.postgres import cluster


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """No worker polls unless a test has it do so, or that could hide a notification that is not sent."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(following, "_poll", poll_on_demand)
        with closing(ThreadedSite(tmp_path_factory.mktemp("data"), kind="postgresql")) as site:
            yield site


@pytest.fixture(scope="module")
def other(site):
    with closing(ThreadedSite(site.folder, beside=site)) as other:
        yield other


NEWS = []


async def poll_on_demand(news):
    NEWS.append(news)


def polled(probe):
    def poll():
        for news in NEWS:
            news.doubt_everything()
        return probe()

    return eventually(poll)


@pytest.fixture
def deaf(monkeypatch):
    monkeypatch.setattr(News, "hear", lambda *_: None)


@pytest.fixture
def overtaken(deaf, monkeypatch):
    """Each change is made as if the other worker's had been stored just after its request came in."""

    async def as_it_is(opened, id):
        return opened.find(id)

    monkeypatch.setattr(Opened, "current", as_it_is)


@contextmanager
def connection_lost(site, *, after_commit):
    """At the next commit of a write, before or after the database has taken it."""
    dialect = site.store._engine.dialect

    def commit(connection):
        if connection.execute("SELECT pg_current_xact_id_if_assigned()").fetchone()[0]:
            patch.undo()
            if after_commit:
                connection.commit()
            site.sql("SELECT pg_terminate_backend(?, 30000)", connection.driver_connection.info.backend_pid)
            connection.execute("SELECT 1")
        connection.commit()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dialect, "do_commit", commit)
        yield


def texts(state):
    return [line["text"] for line in state["log"]["lines"]]


def test_players_on_two_workers_share_a_table(site, other, table):
    ann, bob = table.seats[0], replace(table.seats[1], site=other)
    with bob.watching() as (tab, _):
        ann.play("step")
        assert texts(tab.state()) == ["Player 1: step"]
        ann.undo().raise_for_status()
        assert tab.state()["scene"]["status"] == "[0, 0]"
        table.host.ask("PATCH", json={"name": "Ours"}).raise_for_status()
        assert (tab.state()["name"], tab.next()["event"]) == ("Ours", "renamed")
        ann.set_windows("always")
        ann.play("end")
        # Nothing came of Ann's setting.
        assert texts(tab.state()) == ["Player 1: end"]
        site.http.delete(f"/api/tables/{table.id}", headers=other.owner).raise_for_status()
        assert tab.next()["event"] == "deleted"


def test_presence_and_chat_reach_the_other_worker(site, other):
    table = site.table(by_link=[0, 1])
    ann = table.seats[0]
    with replace(table.seats[1], site=other).watching() as (tab, _):
        with ann.watching() as (own, _):
            tab.company_until(connected=[0, 1])
            own.company_until(connected=[0, 1])
            ann.ask("POST", "/chat", json={"id": "a", "text": "Hello"}).raise_for_status()
            tab.company_until(chat=1)
        tab.company_until(connected=[1])
        site.sql("INSERT INTO presence VALUES ('dying', ?, ?)", json.dumps({table.id: [[0, 1]]}), int(time()))
        tab.company_until(connected=[0, 1])
        site.sql("UPDATE presence SET seen_at = seen_at - 60 WHERE worker = 'dying'")
        polled(lambda: True)
        tab.company_until(connected=[1])


def test_a_notification_holds_only_an_id_and_a_version(site, table):
    with psycopg.connect(site.database_url, autocommit=True) as listener:
        listener.execute("LISTEN tablee")
        table.seats[0].play("draw")
        payloads = (each.payload for each in listener.notifies(timeout=PATIENCE))
        assert next(each for each in payloads if table.id in each) == f"tables {table.id} 1"
        payloads.close()


def test_a_confirmed_move_shows_at_once_on_a_worker_that_has_not_heard(other, table, deaf):
    ann, there = table.seats[0], replace(table.seats[0], site=other)
    decision = there.decision()["id"]
    receipt = ann.send(decision, "step").json()
    assert there.lines() == ["Player 1: step"]
    assert there.send(decision, "step").json() == receipt


def test_watchers_catch_up_by_polling_when_notifications_are_lost(other, table, deaf):
    with replace(table.spectator, site=other).watching() as (tab, _):
        table.seats[0].play("step", "step")
        polled(lambda: True)
        assert tab.state()["scene"]["status"] == "[2, 0]"


def test_two_answers_at_once_both_count(site, other, overtaken):
    table = site.table(kind="bids")
    ann, bob = table.seats[0], replace(table.seats[1], site=other)
    decision = bob.decision()["id"]
    ann.play("low")
    assert bob.send(decision, "high").json() == {"revision": 2}


def test_of_two_answers_to_one_decision_only_the_first_counts(other, table, overtaken):
    ann, there = table.seats[0], replace(table.seats[0], site=other)
    decision = there.decision()["id"]
    ann.play("step")
    assert problem(there.send(decision, "roll")) == (409, "already_answered")
    assert there.lines() == ["Player 1: step"]


def test_phones_on_two_workers_share_a_sitting_and_the_printed_values(site, other, host):
    there, stranger = replace(host, site=other), begin_sitting(other)
    with there.following() as (tab, _), stranger.following() as (far, _):
        host.enter("strike", 2, 3)
        while shown(tab.next()["state"], "health") != 8:
            pass
        while shown(far.next()["state"], "printed.keep.armour.value") != 2:
            pass


def test_taps_at_once_all_count_and_a_repeat_does_not(other, host, overtaken):
    there = replace(host, site=other)
    there.read()
    host.enter("health", by=-1, id="first")
    there.enter("health", by=-1, id="first")
    host.enter("health", by=-1)
    there.enter("health", by=-1)
    assert there.value("health") == 6


def test_edits_of_one_draft_on_two_workers_are_all_kept(site, other, monkeypatch):
    edit, both_have_read = drafts.edit_draft, [Barrier(2)] * 2

    def edit_draft(*arguments):
        if both_have_read:
            both_have_read.pop().wait(PATIENCE)
        edit(*arguments)

    monkeypatch.setattr(drafts, "edit_draft", edit_draft)
    pack = start_pack(site, "Ours")
    edits = list(zip((pack, OwnPack(other, pack.id)), builtin(GAME).pack.units, strict=False))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: each[0].change("units", each[1], {"name_en": "Reaver"}), edits))
    assert [pack.row("units", id)["value"]["look"]["name_en"] for _, id in edits] == ["Reaver"] * 2


def test_bots_that_two_workers_drive_play_each_decision_once(site, other):
    table = site.table("greedy", "greedy", kind="long")
    replace(table.host, site=other).state()
    eventually(lambda: table.host.state()["outcome"])
    # Each draws a card, and there are a hundred turns.
    assert table.host.state()["revision"] == 102
    assert site.sql("SELECT count(*) FROM answers WHERE table_id = ?", table.id) == [(102,)]


def test_the_bots_of_a_worker_that_is_gone_are_taken_up(site, other):
    with bots_asleep():
        table = site.table("greedy", "greedy")
    assert polled(lambda: other.listing()[table.id]["outcome"])


@pytest.mark.parametrize("was_kept", [True, False])
def test_a_commit_of_unknown_outcome_is_neither_lost_nor_doubled(site, table, overtaken, was_kept):
    ann = table.seats[0]
    decision = ann.decision()["id"]
    with connection_lost(site, after_commit=was_kept):
        assert problem(ann.send(decision, "step")) == (503, "not_confirmed")
    assert ann.send(decision, "step").json() == {"revision": 1}
    assert ann.lines() == ["Player 1: step"]


def test_after_a_commit_of_unknown_outcome_the_table_shows_what_the_database_has(site, table, deaf):
    ann = table.seats[0]
    with connection_lost(site, after_commit=True):
        assert ann.send(ann.decision()["id"], "step").is_error
    assert ann.lines() == ["Player 1: step"]


def test_play_goes_on_through_a_crash_of_the_database(site, other, table, monkeypatch):
    ann = table.seats[0]
    ann.play("step")
    decision = ann.decision()["id"]
    with replace(table.seats[1], site=other).watching() as (tab, _), ThreadPoolExecutor() as pool:
        with cluster().crashed():
            with monkeypatch.context() as patch, site.tab() as newcomer:
                patch.setattr(store, "PATIENCE_SECONDS", 0)
                refused = ann.send(decision, "roll")
                newcomer.socket.send(json.dumps({"type": "watch", "table": table.id, "key": ann.key}))
                with pytest.raises(ConnectionClosed, match="try again later"):
                    newcomer.next()
            waiting = pool.submit(ann.send, decision, "step")
        assert problem(refused) == (503, "not_stored")
        assert str(cluster().port) not in refused.text
        assert waiting.result().json() == {"revision": 2}
        assert tab.state()["scene"]["status"] == "[2, 0]"
        ann.play("step")
        assert tab.state()["scene"]["status"] == "[3, 0]"
