"""Wherever a game's code raises, the table keeps its last good state, and has a way on."""

import json
from importlib import import_module
from unittest.mock import AsyncMock

import pytest

import tablee
from tablee.games import boxes
from tablee.server.bots.pool import Pool
from tablee.server.store import reports
from tests.server.harness import eventually, problem


@pytest.fixture
def duel():
    return import_module("duel")


@pytest.fixture
def idle_bots(monkeypatch):
    """They end each turn at once, and need no worker."""
    monkeypatch.setattr(Pool, "choose", AsyncMock(return_value="end"))


def break_rule(monkeypatch, step, stage, when=lambda *_: True):
    sound = getattr(step, stage)

    def faulty(self, game, *rest):
        if when(self, game, *rest):
            raise RuntimeError(f"No rule for {game.deck[-1].face}")
        return sound(self, game, *rest)

    faulty.__name__ = stage
    monkeypatch.setattr(step, stage, faulty)


def break_box(monkeypatch, part, when):
    parts = vars(boxes()["duel"])
    sound = parts[part]

    def faulty(subject, *rest):
        if when(subject):
            raise KeyError("secret-cause")
        return sound(subject, *rest)

    monkeypatch.setitem(parts, part, faulty)


def kept_for_owner(site, file):
    id = file.json()["report"]["id"]
    return site.http.get(f"/api/reports/{id}", headers=site.owner).raise_for_status()


def test_when_the_only_choice_fails_the_table_can_go_back(table, duel, monkeypatch):
    ann, bob = table.seats
    ann.play("roll")
    bob.set_windows("always")
    break_rule(monkeypatch, duel.Window, "close")
    ann.play("provoke")
    assert problem(bob.send(bob.decision()["id"], "pass")) == (500, "rule_failed")
    bob.go_back(1)
    ann.settle("PUT")
    ann.play("end")
    assert bob.played() == "roll end"


def test_an_automatic_pass_that_fails_takes_only_its_own_move_along(site, table, duel, monkeypatch):
    ann = table.seats[0]
    break_rule(monkeypatch, duel.Window, "close", lambda step, game, choice: choice.id == "pass")
    assert problem(ann.send(ann.decision()["id"], "ponder")) == (500, "rule_failed")
    assert ann.lines() == []
    ann.set_windows("always")
    ann.play("ponder")
    ann.set_windows("relevant")
    assert ann.state()["settings"] == {"windows": "relevant"}
    assert site.adopt(site.upload(ann.report().content)).seats[0].decision()["question"] == "window"
    ann.play("card")
    assert ann.decision()["question"] == "turn"


def test_a_bot_plays_the_one_choice_that_works(site, duel, monkeypatch):
    break_rule(monkeypatch, duel.Turn, "act", lambda step, game, choice: step.seat and choice.id != "end")
    ann = site.table("human", "greedy").seats[0]
    ann.play("end")
    ann.decision()
    assert ann.lines() == ["Player 1: end", "Bot: end"]


def test_a_bot_whose_every_choice_fails_says_so_and_waits(site, duel, monkeypatch, caplog):
    break_rule(monkeypatch, duel.Turn, "act", lambda step, *_: step.seat == 1)
    table = site.table("human", "greedy")
    ann = table.seats[0]
    ann.play("end")
    assert eventually(lambda: ann.state()["fault"]) == {"kind": "bot", "seat": 1}
    site.restart()
    assert caplog.text.count("A rule failed") == 8
    assert "No rule for" in kept_for_owner(site, ann.report()).json()["report"]["traceback"]
    ann.go_back(0)
    assert ann.state()["fault"] is None
    ann.play("end")
    eventually(lambda: ann.state()["fault"])
    monkeypatch.undo()
    table.host.ask("POST", "/release-bots").raise_for_status()
    assert (ann.decision()["question"], ann.state()["fault"]) == ("turn", None)


def test_a_scene_that_fails_gives_way_to_plain_buttons(site, table, monkeypatch):
    ann = table.seats[0]
    break_box(monkeypatch, "scene", lambda view: view.state.steps[0] == 1)
    with ann.watching() as (tab, _):
        ann.play("step")
        state = tab.state()
        assert state["fault"] == {"kind": "scene"}
        assert "secret" not in json.dumps(state)
        offered = [action["choices"][0] for action in state["scene"]["actions"]]
        assert offered == [choice["id"] for choice in state["decision"]["choices"]]
        assert "secret-cause" in kept_for_owner(site, ann.report()).json()["report"]["traceback"]
        ann.play("step")
        assert tab.state()["fault"] is None
    assert ann.past(step=1)["scene"]["prompt"] == "This position could not be drawn."


def test_words_that_fail_spoil_neither_a_move_nor_other_lines(table, monkeypatch):
    break_box(monkeypatch, "narrate", lambda event: event.args["what"] == "roll")
    break_box(monkeypatch, "progress", lambda view: True)
    table.seats[0].play("roll", "step")
    assert table.spectator.lines(lang="fr") == ["(Cette ligne n’a pas pu être rédigée.)", "Joueur 1 : step"]


def test_a_table_that_cannot_be_opened_offers_an_earlier_step_and_ends(site, table):
    ann, bob = table.seats
    ann.play("step", "roll")
    lost = ann.decision()["id"]
    ann.play("step")
    unanswered = ann.decision()["id"]
    site.strand(table, 1)
    state = ann.state()
    assert (state["fault"], state["decision"]) == ({"kind": "position", "step": 1}, None)
    assert (ann.played(), state["can_undo"]) == ("step", False)
    assert problem(ann.go_back(2)) == (409, "unreadable_step")
    assert problem(ann.undo()) == (409, "unreadable_table")
    file = ann.report()
    assert (file.json()["report"]["earlier_step"], tablee.load(file.content).game.steps) == (1, [1, 0])
    ann.go_back(1)
    site.restart()
    assert len(table.owner.ask("GET", "/export").json()["log"]) == 3
    bob.settle("PUT").raise_for_status()
    for _ in range(3):
        assert ann.decision()["id"] not in (lost, unanswered)
        ann.play("wait")
    site.restart()
    table.finish()
    assert ann.state()["outcome"]["winners"] == [0]


def test_at_such_a_table_the_host_still_replaces_links_and_absent_players(site, table, idle_bots):
    ann, bob = table.seats
    ann.play("step", "end")
    site.strand(table, 1)
    ann.go_back(1)
    with bob.watching() as (lost, _):
        bob = site.adopt(table.host.ask("POST", "/seats/1/link")).seats[1]
        assert lost.next()["problem"]["code"] == "wrong_key"
    assert (bob.state()["rewind"], problem(bob.resign())) == (None, (409, "unreadable_table"))
    table.host.hand_to_bot(1).raise_for_status()
    ann.go_back(1).raise_for_status()
    ann.play("end", "end")
    assert eventually(lambda: bob.state()["outcome"])["winners"] == [0]
    assert "A bot now plays for Player 2." in ann.chat()


def test_a_bot_that_was_given_a_seat_there_plays_once_the_present_opens_again(site, table, idle_bots):
    ann = table.seats[0]
    ann.play("step", "end")
    [(sound,)] = site.sql("SELECT body FROM snapshots WHERE table_id = ? AND step = 2", table.id)
    site.strand(table, 1)
    table.host.hand_to_bot(1).raise_for_status()
    with site.stopped():
        site.sql("UPDATE snapshots SET body = ? WHERE table_id = ? AND step = 2", sound, table.id)
    ann.decision()
    assert ann.played() == "step end end"


def test_a_take_back_that_can_no_longer_be_settled_does_not_bar_going_back(site):
    table = site.crew("human", "human")
    ann, bob = table.seats
    ann.play("a1")
    bob.play("a2")
    ann.take_back("a1")
    assert ann.team()["request"]
    site.strand(table, 1)
    ann.go_back(1).raise_for_status()
    bob.settle("PUT").raise_for_status()
    assert (ann.played(), ann.state()["fault"], ann.team()["request"]) == ("a1", None, None)


def test_a_report_reproduces_the_failure_and_keeps_the_secrets_for_the_owner(site):
    table = site.table(kind="faulty", seat_names=["Ann", "Bob"])
    ann, bob = table.seats
    ann.play("draw", "draw", "draw", "draw", "draw", "draw", "wait", "end")
    bob.play("draw")
    file = bob.report(words="It broke.", move={"decision": bob.decision()["id"], "choice": "break"})
    kept = kept_for_owner(site, file)
    given, true = tablee.load(file.content), tablee.load(kept.content)
    assert (given.view(1).state, given.log(0)) == (true.view(1).state, true.log(None))
    assert given.game.hands[0] != true.game.hands[0]
    assert (given.game.chance.counter, given.snapshot().asked) == (0, [1, 1])
    assert given.game.chance.key != true.game.chance.key
    assert all(word not in file.text for word in ("Ann", "No rule", "windows"))
    report = file.json()["report"]
    assert (report["words"], report["seat"], report["move"]) == ("It broke.", 1, "break")
    assert report["version"] == site.http.get("/api/server").json()["version"]
    assert "No rule for secret" in kept.json()["report"]["traceback"]
    with pytest.raises(tablee.TableeError, match="No rule"):
        given.play(report["seat"], report["move"])
    assert site.adopt(site.upload(file.content)).seats[1].lines() == [
        line.replace("Ann", "Player 1").replace("Bob", "Player 2") for line in bob.lines()
    ]


def test_a_report_leaves_out_a_written_army(site):
    options = {"attacker": "hero=sandro; units=pack liches; hand=titans gladius"}
    body = {"scenario": "homm3/battle", "seats": ["human", "human"], "options": options}
    file = site.adopt(site.http.post("/api/tables", json=body)).seats[1].report()
    assert "hand=" in kept_for_owner(site, file).text
    assert "hand=" not in file.text
    assert site.upload(file.content).status_code == 201


def test_only_the_owner_reads_reports_and_only_the_latest_are_kept(site, table, monkeypatch):
    monkeypatch.setattr(reports, "MOST_FOR_A_TABLE", 2)
    monkeypatch.setattr(reports, "MOST_REPORTS", 3)
    other = site.table()

    def listed():
        return [each["words"] for each in site.http.get("/api/reports", headers=site.owner).json()]

    for words in "abc":
        id = table.seats[0].report(words=words).json()["report"]["id"]
    assert listed()[:2] == ["c", "b"]
    assert "a" not in listed()
    for words in "de":
        other.host.report(words=words)
    assert listed() == ["e", "d", "c"]
    assert problem(table.spectator.ask("POST", "/reports", json={})) == (403, "forbidden")
    for path in ("/api/reports", f"/api/reports/{id}"):
        response = site.http.get(path, headers={"authorization": f"Bearer {table.host.key}"})
        assert problem(response) == (403, "forbidden")
    table.owner.ask("DELETE")
    assert problem(site.http.get(f"/api/reports/{id}", headers=site.owner)) == (404, "not_found")
