from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.server.harness import problem


def test_a_scenario_and_seats_are_enough_to_start(site):
    table = site.adopt(
        site.http.post("/api/tables", json={"scenario": "duel/plain", "seats": ["human", "greedy"]})
    )
    assert [seat["key"] is None for seat in table.keys["seats"]] == [False, True]
    state = table.seats[0].state()
    assert (state["revision"], state["seat"], state["outcome"]) == (0, 0, None)
    assert state["decision"]["choices"][0]["id"] == "step"


def test_json_is_read_whatever_type_curl_gives_it(site):
    body = '{"scenario": "duel/plain", "seats": ["human", "human"]}'
    form = {"content-type": "application/x-www-form-urlencoded"}
    assert site.http.post("/api/tables", content=body, headers=form).status_code == 201


def test_only_the_seat_that_is_asked_has_a_decision(table):
    assert [seat["waited_for"] for seat in table.seats[1].state()["seats"]] == [True, False]
    assert [each.state()["decision"] for each in (table.seats[1], table.host, table.spectator)] == [None] * 3


def test_a_game_is_played_to_its_outcome(table):
    table.seats[0].play("step")
    table.finish()
    state = table.seats[0].state()
    assert (state["revision"], state["decision"]) == (5, None)
    assert state["outcome"] == {"winners": [0], "scores": [1, 0], "ending": "steps"}


def test_a_repeat_is_applied_once_even_after_other_moves_and_a_restart(site, table):
    ann = table.seats[0]
    decision = ann.decision()["id"]
    assert ann.send(decision, "step").json() == ann.send(decision, "step").json() == {"revision": 1}
    table.finish()
    site.restart()
    assert ann.send(decision, "step").json() == {"revision": 1}
    assert ann.state()["outcome"]["scores"] == [1, 0]


def test_of_two_answers_sent_at_once_only_one_is_played(table):
    ann = table.seats[0]
    decision, choices = ann.decision()["id"], ["step", "roll"] * 4
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda choice: ann.send(decision, choice).status_code, choices))
    assert statuses in ([200, 409] * 4, [409, 200] * 4)
    assert ann.state()["revision"] == 1


def test_a_repeat_with_another_choice_is_a_conflict(table):
    ann = table.seats[0]
    decision = ann.decision()["id"]
    ann.play("step")
    assert problem(ann.send(decision, "roll")) == (409, "already_answered")


def test_a_decision_that_is_not_open_to_the_seat_is_stale(table):
    ann, bob = table.seats
    decision = ann.decision()["id"]
    assert problem(ann.send("old", "step")) == problem(bob.send(decision, "step")) == (409, "stale")
    ann.play("step")
    assert problem(bob.send(decision, "step")) == (409, "stale")


def test_an_illegal_choice_names_legal_ones_and_changes_nothing(table):
    ann = table.seats[0]
    before = ann.state()
    response = ann.send(before["decision"]["id"], "fly")
    assert problem(response) == (400, "illegal_choice")
    assert "step, roll" in response.json()["detail"]
    assert ann.state() == before


def test_an_answer_leaves_a_simultaneous_decision_open(site):
    ann, bob = site.table(kind="bids").seats
    decision = bob.decision()["id"]
    ann.play("low")
    assert bob.send(decision, "high").json() == {"revision": 2}


def test_an_unknown_table_is_not_found(table):
    assert problem(replace(table.host, table="nowhere").ask("GET")) == (404, "no_such_table")


def test_the_log_is_read_from_a_position_in_either_language(table):
    ann = table.seats[0]
    ann.play("step", "roll")
    assert ann.lines() == ["Player 1: step", "Player 1: roll"]
    assert ann.lines(since=1, lang="fr") == ["Joueur 1 : roll"]
    assert ann.state(since=9)["log"] == {"start": 2, "lines": []}


@pytest.mark.parametrize(
    ("windows", "asked"),
    [
        ("always", ["wait", "ponder", "scheme"]),
        ("playable", ["ponder", "scheme"]),
        ("relevant", ["scheme"]),
    ],
)
def test_the_setting_decides_which_card_windows_are_asked(table, windows, asked):
    ann, seen = table.seats[0], []
    ann.set_windows(windows)
    for move in ("wait", "ponder", "scheme"):
        ann.play(move)
        if ann.decision()["question"] == "window":
            seen.append(move)
            ann.play("pass")
    assert seen == asked


def test_an_automatic_pass_is_in_the_revision_of_the_move_before_it(table):
    ann = table.seats[0]
    ann.play("provoke")
    state = ann.state()
    assert (state["revision"], state["decision"]["question"]) == (1, "turn")
    assert state["settings"] == {"windows": "relevant"}


def test_a_setting_is_kept_and_a_change_applies_at_once(site, table):
    ann, bob = table.seats
    bob.set_windows("always")
    site.restart()
    ann.play("provoke")
    assert ann.state()["decision"] is None
    bob.set_windows("playable")
    assert ann.state()["decision"]["question"] == "turn"
