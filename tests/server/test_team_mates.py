"""Bots at a cooperative table. The toy's bot casts the spell if it may, lays `c1` and `c2`, and is ready."""

import asyncio
from threading import Event

import tablee
from tablee.bots import BOTS
from tablee.server.bots import worker
from tablee.server.bots.pool import Pool
from tablee.server.parcels import Sender
from tests.server.harness import PATIENCE, eventually


def waited_for(holder):
    return [seat["waited_for"] for seat in holder.state()["seats"]]


def beside_a_ready_bot(site):
    ann = site.crew("human", "greedy").seats[0]
    eventually(lambda: waited_for(ann) == [True, False])
    return ann


def bots_due(site, holder):
    return site.sql("SELECT bots_due FROM tables WHERE id = ?", holder.table) == [(1,)]


def test_a_bot_leaves_the_teams_spell_and_questions_to_a_person(site):
    ann = beside_a_ready_bot(site)
    ann.play("ready")
    assert ann.played() == "c1 c2 ready ready"
    assert ann.decision()["shared"]
    assert (waited_for(ann), bots_due(site, ann)) == ([True, False], False)


def test_among_themselves_bots_cast_and_vote(site):
    host = site.crew("greedy", "greedy").host
    assert eventually(lambda: host.state()["outcome"])["winners"] == [0, 1]
    assert host.played().startswith("spell c1 c2")
    assert site.listing()[host.table]["cooperative"]


def test_bots_that_lost_a_move_wait_until_they_are_let_go(site):
    ann = beside_a_ready_bot(site)
    ann.take_back("c2")
    site.restart()
    ann.play("a1")
    assert (ann.played(), ann.team()["bots_held"], bots_due(site, ann)) == ("c1 a1", True, False)
    ann.ask("POST", "/release-bots")
    eventually(lambda: ann.played() == "c1 a1 c2 ready")


def test_or_until_every_person_is_ready(site):
    ann = beside_a_ready_bot(site)
    ann.take_back("c1")
    ann.play("c1", "ready")
    eventually(lambda: ann.played() == "c1 ready c2 ready")
    assert not ann.team()["bots_held"]


def test_they_also_wait_for_a_person_who_was_ready_before_the_take_back(site, monkeypatch):
    answers, taken_back = ["c1"], Event()

    async def slowly(*_):
        if answers:
            return answers.pop()
        await asyncio.to_thread(taken_back.wait, PATIENCE)
        return "ready"

    monkeypatch.setattr(Pool, "choose", slowly)
    ann = site.crew("human", "greedy").seats[0]
    eventually(lambda: ann.played() == "c1")
    ann.play("ready")
    ann.take_back("c1")
    taken_back.set()
    assert (ann.played(), ann.team()["bots_held"], bots_due(site, ann)) == ("ready", True, False)
    ann.ask("POST", "/release-bots")
    eventually(lambda: ann.played() == "ready ready")


def test_bots_wait_while_a_request_does_and_drop_what_they_were_thinking(site, monkeypatch):
    thinking, asked, answered = Event(), Event(), Event()

    async def slowly(*_):
        thinking.set()
        await asyncio.to_thread(asked.wait, PATIENCE)
        answered.set()
        return "ready"

    monkeypatch.setattr(Pool, "choose", slowly)
    ann, bob, _ = site.crew("human", "human", "greedy").seats
    assert thinking.wait(PATIENCE)
    ann.play("rest")
    bob.take_back("rest")
    asked.set()
    assert answered.wait(PATIENCE)
    bob.agree()
    assert (ann.played(), bots_due(site, ann)) == ("rest wake", False)
    ann.decline()
    eventually(lambda: ann.played() == "rest wake ready")


def test_a_bot_keeps_its_plan_until_one_of_its_answers_comes_too_late(site, monkeypatch):
    thinking, overtaken = Event(), Event()
    answers, plans = iter(["a1", "b1", "b2", "ready"]), []

    async def slowly(_pool, _position, _decision, since):
        plans.append(since)
        thinking.set()
        await asyncio.to_thread(overtaken.wait, PATIENCE)
        return next(answers)

    monkeypatch.setattr(Pool, "choose", slowly)
    ann = site.crew("human", "greedy").seats[0]
    assert thinking.wait(PATIENCE)
    ann.play("c1")
    overtaken.set()
    eventually(lambda: ann.played() == "c1 b1 b2 ready")
    assert plans == [0, 1, 1, 1]


def test_the_worker_keeps_one_bot_for_each_seat_of_each_table(monkeypatch):
    class Counting:
        def __init__(self, seed, with_people):
            self.asked = 0

        def choose(self, match, seat):
            self.asked += 1
            return self.asked

    monkeypatch.setitem(BOTS, "counting", Counting)
    match = tablee.new_match("crew/plain", players=2)

    def ask(table, seat):
        parcel = Sender().wrap(match, "")
        puzzle = worker.Puzzle(table, seat, 0, "counting", 1.0, True, False, frozenset({"ready"}), parcel)
        return worker._solve(puzzle, match.clone())[0]

    assert [ask("one", 0), ask("one", 1), ask("two", 0), ask("one", 0)] == [1, 1, 1, 2]
