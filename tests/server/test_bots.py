import subprocess
import sys

import psutil

from tablee.server.bots import thinker, worker
from tablee.server.bots.pool import Pool
from tests.server.harness import eventually


def workers():
    children = [child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE]
    return [child for child in children if worker.__name__ in child.cmdline()]


def test_a_bots_turn_comes_a_revision_at_a_time(site):
    ann = site.table("human", "greedy").seats[0]
    with ann.watching() as (tab, _):
        ann.play("end")
        states = tab.states_until(lambda state: state["decision"])
    lines = [[line["text"] for line in state["log"]["lines"]] for state in states]
    assert lines == [["Player 1: end"], ["Bot: draw"], ["Bot: end"]]


def test_a_bot_with_nothing_to_play_looks_like_one_that_holds_back(site):
    ann = site.table("human", "greedy").seats[0]

    def provoke():
        with ann.watching() as (tab, first):
            ann.play("provoke")
            states = tab.states_until(lambda state: state["decision"])
        return [(s["revision"] - first["revision"], s["seats"], s["log"]["lines"]) for s in states]

    empty_handed = provoke()
    ann.play("end")
    ann.decision()
    assert "Bot: draw" in ann.lines()
    assert provoke() == empty_handed
    assert len(empty_handed) == 2


def test_bots_play_each_other_to_the_end_and_hold_up_no_other_table(site):
    long, short = site.table("greedy", "greedy", kind="long"), site.table("greedy", "greedy")
    eventually(lambda: long.host.state()["outcome"])
    assert [seat["name"] for seat in long.host.state()["seats"]] == ["Bot 1", "Bot 2"]
    assert short.host.state()["outcome"]
    assert next(iter(site.listing())) == long.id


def test_a_rival_bot_leaves_a_shared_question_to_the_person(site):
    ann = site.table("greedy", "human", kind="terms").seats[1]
    assert [seat["waited_for"] for seat in ann.state()["seats"]] == [False, True]
    ann.play("harsh")
    assert ann.lines()[0] == "Player 2: harsh"


def test_a_bots_secret_pick_leaves_a_persons_decision_open(site):
    ann = site.table("human", "greedy", kind="bids").seats[0]
    decision = ann.decision()["id"]
    eventually(lambda: not ann.state()["seats"][1]["waited_for"])
    assert ann.send(decision, "low").status_code == 200


def test_a_dead_worker_is_replaced(site):
    ann = site.table("greedy", "human").seats[1]
    ann.decision()
    (first,) = workers()
    first.kill()
    ann.play("end")
    ann.decision()
    (second,) = workers()
    assert second.pid != first.pid


def test_a_bot_that_never_answers_does_not_strand_its_table(site, monkeypatch):
    async def fail(*_):
        raise thinker.WorkerError("no answer")

    monkeypatch.setattr(Pool, "choose", fail)
    ann = site.table("human", "greedy", kind="bids").seats[0]
    ann.play("low")
    assert ann.decision()["question"] == "turn"


def test_a_worker_that_overruns_is_replaced(site, monkeypatch):
    ann = site.table("human", "greedy").seats[0]
    ann.play("provoke")
    ann.decision()
    (stuck,) = workers()
    stuck.suspend()
    monkeypatch.setattr(thinker, "MOST_SECONDS", 0.05)
    ann.play("provoke")
    assert ann.decision()["question"] == "turn"
    assert not stuck.is_running()


def test_the_worker_does_not_load_the_web_stack():
    script = f"import sys, {worker.__name__}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"litestar", "sqlalchemy", "uvicorn"} & set(loaded)
