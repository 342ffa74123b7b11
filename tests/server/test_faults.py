"""Failed commits, failed rules and killed servers."""

import signal
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest
from sqlalchemy.exc import OperationalError

from tablee.server.store import queries
from tablee.server.tables import sight
from tests.server.harness import Site, eventually, has_ended, problem
from tests.support.postgres import new_database
from tests.support.server import ServerProcess


@contextmanager
def full_disk():
    """Each commit fails after it has written its rows. Gives the failed ones."""
    commit, failed = queries.commit_changes, []

    def commit_changes(db, changes):
        commit(db, changes)
        failed.extend(changes)
        raise OperationalError(None, None, sqlite3.OperationalError("database or disk is full"))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(queries, "commit_changes", commit_changes)
        yield failed


def test_a_move_that_is_not_stored_is_neither_confirmed_nor_shown(site, table):
    ann = table.seats[0]
    with ann.watching() as (tab, before):
        with full_disk():
            response = ann.send(before["decision"]["id"], "roll")
        assert problem(response) == (503, "not_stored")
        assert "disk has room" in response.json()["detail"]
        assert ann.state() == before
        ann.play("step")
        assert tab.state()["log"]["lines"][0]["text"] == "Player 1: step"
    site.restart()
    assert ann.lines() == ["Player 1: step"]


def test_bots_go_on_once_the_disk_has_room(site):
    with full_disk() as failed:
        ann = site.table("human", "greedy", kind="bids").seats[0]
        eventually(lambda: failed)
    ann.play("low")
    assert ann.decision()["question"] == "turn"


def test_bots_resume_after_a_restart_though_nobody_looks(site):
    with full_disk():
        table = site.table("greedy", "greedy")
        site.restart()
    assert eventually(lambda: site.listing()[table.id]["outcome"])


def test_a_rule_that_raises_leaves_the_last_good_state(site, caplog):
    ann = site.table(kind="faulty").seats[0]
    before = ann.state()
    response = ann.send(before["decision"]["id"], "break")
    assert problem(response) == (500, "rule_failed")
    assert "secret" not in response.text
    assert "No rule for secret" in caplog.text
    assert ann.state() == before
    ann.play("step")
    assert ann.state()["scene"]["status"] == "[1, 0]"


def test_a_scene_that_raises_is_reported_without_its_cause(site, table, monkeypatch, caplog):
    def fail(_):
        raise KeyError("secret-01")

    monkeypatch.setattr(sight, "box_of", fail)
    response = table.spectator.ask("GET")
    assert problem(response) == (500, "internal")
    with site.tab() as tab:
        tab.watch(table.spectator)
        assert tab.next() == {"type": "refusal", "problem": response.json()}
    assert "secret" not in response.text
    assert "secret-01" in caplog.text


def test_a_killed_server_takes_its_worker_along_and_resumes_at_the_same_prompt(tmp_path):
    with ServerProcess(tmp_path, database=new_database()) as server, closing((site := Site(server.url)).http):
        ann = site.table("greedy", "human").seats[1]
        ann.play("draw")
        answered = ann.decision()["id"]
        receipt = ann.send(answered, "scheme").json()
        before = ann.state()
        bots = site.table("greedy", "greedy", kind="long")
        (worker,) = psutil.Process(server.process.pid).children()
        server.kill()
        eventually(lambda: has_ended(worker))

        server.start()
        assert ann.send(answered, "scheme").json() == receipt
        assert ann.state() == before
        assert ann.undo().status_code == 200
        eventually(lambda: site.listing()[bots.id]["outcome"])
        state = bots.host.state()
        assert state["log"]["start"] + len(state["log"]["lines"]) == state["revision"] == 102
        assert server.errors() == ""


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, -signal.SIGTERM)])
def test_a_server_told_to_stop_in_mid_play_stops_cleanly(tmp_path, sent, status):
    with ServerProcess(tmp_path) as server, closing((site := Site(server.url)).http):
        with site.table("greedy", "greedy", kind="long").host.watching() as (tab, _):
            tab.state()
            (worker,) = psutil.Process(server.process.pid).children()
            server.process.send_signal(sent)
            server.process.communicate()
        assert (server.process.returncode, server.errors()) == (status, "")
        assert has_ended(worker)
        assert not (tmp_path / "tablee.db-wal").exists()
