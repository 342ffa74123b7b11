"""Going back past a roll, a reveal or another's move."""

import pytest

import tablee
from tests.server.harness import bots_asleep, eventually, problem


def notices(holder, lang="en"):
    return [line["text"] for line in holder.ask("GET", "/chat", params={"lang": lang}).json()]


def truth(table):
    return tablee.load(table.owner.ask("GET", "/export").content)


@pytest.fixture
def asked(table):
    """Ann has drawn, rolled and ended her turn, Bob has stepped, and she asks to go back to her roll."""
    ann, bob = table.seats
    ann.play("draw", "roll", "end")
    bob.play("step")
    ann.go_back(1).raise_for_status()
    return table


def test_it_waits_for_the_other_person_even_through_a_restart_and_is_logged(site, asked):
    ann, bob = asked.seats
    site.restart()
    request = {"id": 0, "asker": 0, "step": 1, "waiting_for": [1]}
    assert (ann.state()["rewind"], bob.state()["rewind"]) == (request | {"line": 2}, request | {"line": 1})
    ann.settle("PUT")
    assert bob.played() == "draw roll end step"
    then = ann.past(step=1)["scene"]
    bob.settle("PUT").raise_for_status()
    state = ann.state()
    assert (state["scene"], state["step"], state["rewind"], bob.played()) == (then, 1, None, "draw")
    assert notices(asked.spectator) == [
        "Player 1 asks to go back from step 4 to step 1.",
        "At the request of Player 1, everyone agreed to go back from step 4 to step 1.",
    ]
    assert "l’accord de tous" in notices(bob, "fr")[1]
    assert problem(ann.ask("GET", "/history", params={"step": 2})) == (404, "not_found")


@pytest.mark.parametrize(("seat", "notice"), [(0, "no longer asks"), (1, "refuses")])
def test_play_pauses_until_it_is_withdrawn_or_refused(asked, seat, notice):
    bob = asked.seats[1]
    assert problem(bob.send(bob.decision()["id"], "roll")) == (409, "paused")
    assert problem(bob.undo()) == (409, "paused")
    assert problem(bob.go_back(0)) == (409, "already_asked")
    asked.seats[seat].settle("DELETE").raise_for_status()
    assert notice in notices(bob)[-1]
    assert problem(bob.ask("PUT", "/rewinds/0")) == (409, "stale")
    bob.undo().raise_for_status()
    assert bob.played() == "draw roll end"


def test_only_seats_have_a_say_and_an_answer_is_to_one_request(asked):
    ann, bob = asked.seats
    for outsider in (asked.host, asked.spectator):
        assert problem(outsider.settle("PUT")) == problem(outsider.go_back(0)) == (403, "forbidden")
    ann.settle("DELETE")
    ann.go_back(0)
    assert problem(bob.ask("PUT", "/rewinds/0")) == (409, "stale")


def test_hands_stay_but_the_deck_and_the_dice_are_new(asked):
    seen = truth(asked).game
    asked.seats[1].settle("PUT")
    new = truth(asked).game
    assert new.hands == seen.hands
    assert new.deck != seen.deck
    assert sorted(card.face for card in new.deck) == sorted(card.face for card in seen.deck)
    assert new.chance.key != seen.chance.key


def test_no_decision_id_is_used_again(table):
    ann, bob = table.seats
    ids = []
    for _ in range(2):
        for seat, move in [(ann, "roll"), (ann, "end"), (bob, "roll")]:
            ids.append(seat.decision()["id"])
            seat.play(move)
        ids.append(bob.decision()["id"])
        bob.go_back(0)
        ann.settle("PUT")
    assert len(set(ids)) == 8


def test_a_lone_person_goes_back_at_once_and_only_once(site):
    ann = site.table("human", "greedy").seats[0]
    ann.play("roll", "end")
    ann.decision()
    wish = {"step": 2, "revision": ann.state()["revision"]}
    ann.ask("POST", "/rewinds", json=wish).raise_for_status()
    assert problem(ann.ask("POST", "/rewinds", json=wish)) == (409, "stale")
    ann.decision()
    assert ann.played() == "roll end draw end"
    assert notices(ann) == ["Player 1 went back from step 4 to step 2."]


def test_a_team_needs_all_its_people(site):
    ann, bob, cat = site.crew("human", "human", "human").seats
    ann.play("a1", "roll")
    bob.play("b1")
    ann.go_back(1)
    assert problem(bob.take_back("b1")) == (409, "paused")
    bob.settle("PUT")
    assert cat.state()["rewind"]["waiting_for"] == [2]
    cat.settle("PUT")
    assert (ann.played(), ann.team()["moves"]) == ("a1", [])


def test_bots_wait_for_the_answer_and_go_on_after_a_refusal(site):
    with bots_asleep():
        ann, bob, _ = site.crew("human", "human", "greedy").seats
        ann.play("roll")
        ann.go_back(0)
    assert site.sql("SELECT bots_due FROM tables WHERE id = ?", ann.table) == [(False,)]
    bob.settle("DELETE")
    assert eventually(lambda: "Bot: ready" in ann.lines())


def test_a_finished_game_goes_back_until_it_has_had_its_rematch(site, table):
    ann, bob = table.seats
    table.finish()
    assert problem(ann.go_back(4)) == (409, "cannot_undo")
    ann.go_back(3)
    bob.settle("PUT")
    assert site.listing()[table.id]["status"] == "playing"
    bob.play("step", "end")
    assert ann.state()["outcome"]["winners"] == [1]
    ann.ask("POST", "/rematch")
    assert problem(ann.go_back(3)) == (409, "cannot_undo")


def test_a_rematch_ends_a_request_to_go_back(table):
    ann, bob = table.seats
    table.finish()
    ann.go_back(1)
    request = ann.state()["rewind"]["id"]
    bob.rematch()
    assert problem(bob.ask("PUT", f"/rewinds/{request}")) == (409, "stale")
    assert ann.state()["outcome"]


def test_a_watcher_is_sent_the_lines_that_now_end_a_long_log(table, monkeypatch):
    monkeypatch.setattr("tablee.server.tables.logbook.RECENT_LINES", 2)
    ann, bob = table.seats
    ann.play("step", "wait", "roll", "step", "step", "step", "step")
    ann.go_back(3)
    with bob.watching() as (tab, _):
        bob.settle("PUT")
        log = tab.state()["log"]
    assert (log["start"], [line["text"] for line in log["lines"]]) == (
        1,
        ["Player 1: wait", "Player 1: roll"],
    )


def test_a_change_of_seats_ends_a_request_and_a_bots_seat_is_not_asked(asked):
    ann, bob = asked.seats
    asked.host.ask("PUT", "/seats/1/bot", json={"bot": "greedy"}).raise_for_status()
    assert ann.state()["rewind"] is None
    assert problem(bob.go_back(0)) == (409, "bot_plays")
    ann.go_back(1).raise_for_status()
    assert (ann.state()["step"], ann.state()["seats"][1]["bot"]) == (1, "greedy")


def test_going_back_undoes_no_resignation(site, table):
    ann, bob = table.seats
    ann.play("step", "roll")
    bob.ask("POST", "/resign")
    assert problem(ann.go_back(0)) == (409, "cannot_undo")
    assert ann.past(step=2)["waiting_for"] == [0]
    ann, bob = site.crew("human", "human").seats
    ann.play("roll")
    bob.ask("POST", "/resign")
    ann.go_back(0).raise_for_status()
    assert [seat["resigned"] for seat in ann.state()["seats"]] == [False, True]
    assert "Player 1: roll" not in ann.lines()
