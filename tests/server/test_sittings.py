"""Taps, entries and undo."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tablee.kit.companion.sitting import Sitting
from tablee.server.companion.position import RECENT
from tablee.server.store import sittings
from tests.server.harness import problem
from tests.server.phones import begin_sitting, shown

ARMOUR = "printed.keep.armour.value"


@pytest.fixture(scope="module", autouse=True)
def armour_of_one(site):
    begin_sitting(site).enter("strike", 1, 1)


def test_a_sitting_reads_in_each_language(host):
    state = host.read(lang="fr")
    assert (state["name"], state["revision"], state["seat"], state["is_host"]) == (
        "Duel simple",
        0,
        None,
        True,
    )
    assert (state["screen"]["status"], state["screen"]["names"]) == ("Manche 1", ["Ana", "Joueur 2"])
    assert host.read()["screen"]["next"] == [
        {"part": "button", "target": "end_round:1", "label": "End round 1"}
    ]


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"scenario": "duel/plane"}, "Did you mean 'duel/plain'"),
        ({"names": ["Ana"]}, "is for 2 players, not 1"),
        ({"names": []}, "is for 2 players, not 0"),
        ({"options": {"kind": "endless"}}, "Unknown kind 'endless'"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(site, wanted, cause):
    response = site.http.post("/api/sittings", json={"scenario": "duel/plain", "names": ["", ""]} | wanted)
    assert problem(response) == (400, "bad_setup")
    assert cause in response.json()["detail"]


def test_a_question_stores_nothing_and_the_last_reply_makes_the_entry(host):
    before = host.read()
    question = host.tap("strike").json()["question"]
    assert (question["kind"], question["ask"]["text"], host.read()) == ("number", "Damage?", before)
    entered = host.tap("strike", 4).json()
    assert (entered["type"], entered["state"]) == ("entered", host.read())
    assert (shown(entered["state"], "health"), entered["state"]["log"]["entries"]) == (6, [entered["entry"]])


def test_an_impossible_entry_is_questioned_with_its_rule_and_may_stand(host):
    question = host.tap("health", by=-10).json()["question"]
    assert (question["kind"], question["ask"]["rule"]) == ("doubt", "D-1")
    assert host.tap("health", 1, by=-10).json()["entry"]["overridden"]
    assert host.value("health") == -1


def test_a_repeat_is_applied_once_even_at_the_same_moment_or_once_undone(host):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: host.send("health", id="once", by=-1).json(), range(4)))
    assert (replies, host.value("health")) == ([replies[0]] * 4, 8)
    host.undo("once")
    assert host.send("health", id="once", by=-1).json()["entry"]["undone"]
    assert host.value("health") == 9
    assert problem(host.send("deal", id="once")) == (409, "already_answered")


def test_phones_that_count_at_once_all_count(host):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: host.enter("health", by=-1), range(8)))
    assert (host.value("health"), host.read()["revision"]) == (1, 8)


def test_a_phone_that_slept_overwrites_nothing(host):
    sleeper = host.shared()
    host.enter("end_round:1")
    host.enter("health", by=-2)
    assert problem(sleeper.tap("end_round:1")) == (409, "stale")
    assert sleeper.tap("health", to=5, was=9).json()["question"]["kind"] == "doubt"
    assert (host.read()["screen"]["status"], host.value("health")) == ("Round 2", 7)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"to": "many"}, "illegal_choice"),
        ({"by": 10**30}, "illegal_choice"),
        ({"id": ""}, "bad_request"),
        ({"by": 0.5}, "bad_request"),
        ({"add": 1}, "bad_request"),
    ],
)
def test_a_malformed_tap_changes_nothing(host, fields, code):
    assert (problem(host.send("health", **fields)), host.read()["revision"]) == ((400, code), 0)


@pytest.mark.parametrize("how", ["chore", "log", "notebook", "page"])
def test_a_keeper_s_fault_leaves_the_sitting_as_it_was(host, how):
    before = host.read()
    response = host.send(f"fail:{how}", replies={"keep.armour": 5})
    assert (problem(response), host.read()) == ((500, "rule_failed"), before)
    assert "secret" not in response.text


def test_a_tap_that_is_not_stored_is_not_shown(site, host):
    with site.refusing("entries"):
        before, response = host.read(), host.send(ARMOUR, to=3)
    assert (problem(response), host.read()) == ((503, "not_stored"), before)


def test_any_entry_is_undone_and_the_later_ones_stand(host):
    first = host.enter("strike", 4)
    host.enter("health", by=-1)
    state = host.undo(first).json()
    assert (shown(state, "health"), state["undone_at"]) == (8, 3)
    assert [entry.get("undone", False) for entry in state["log"]["entries"]] == [True, False]
    assert host.undo(first).json() == state
    assert problem(host.undo("never")) == (404, "not_found")


def test_an_undo_names_the_later_entry_that_needs_it(host):
    first, second = host.enter("end_round:1"), host.enter("end_round:2")
    response = host.undo(first, "fr")
    assert (response.status_code, response.json()["code"]) == (409, "needed_later")
    assert response.json()["needed_by"] == {"id": second, "label": "Finir la manche 2"}
    assert host.read()["revision"] == 2


def test_a_long_log_is_paged_and_neither_read_nor_replayed_to_go_on(site, host, monkeypatch):
    ids = [host.enter("health", by=1) for _ in range(RECENT + 3)]
    host.undo(ids[1])
    log = host.read()["log"]
    older = host.read("/entries", before=log["start"])
    assert (older["start"], log["start"]) == (0, 3)
    assert [entry["id"] for entry in older["entries"] + log["entries"]] == ids
    assert older["entries"][1]["undone"]
    assert host.read("/entries", before=10**30) == log

    before = host.read()
    site.restart()
    site.sql("UPDATE entries SET body = 'unread' WHERE sitting_id = ? AND place = 2", host.sitting)
    with monkeypatch.context() as patch:
        patch.delattr(Sitting, "enter")
        assert host.read() == before
    written, write = [], sittings.write
    monkeypatch.setattr(sittings, "write", lambda db, each: (written.append(each), write(db, each)))
    host.enter("health", by=1, id=ids[0])
    last = host.enter("health", by=1)
    assert [(list(each.entries), each.printed) for each in written] == [([last], {})]
    assert host.value("health") == 9 + RECENT + 3
