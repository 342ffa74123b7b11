"""Stepping back through a game."""

import pytest

from tablee.engine.match import Match
from tests.server.harness import problem


def words(past):
    return " ".join(line["text"].split()[-1] for line in past["log"]["lines"])


def line_of(holder):
    """The log at each step."""
    return [words(holder.past(step=step)) for step in range(holder.state()["step"] + 1)]


def test_each_step_is_what_that_key_was_shown_then_and_no_move_is_replayed(site, table, monkeypatch):
    monkeypatch.setattr("tablee.server.tables.steps.KEYFRAME_EVERY", 3)
    ann, bob = table.seats
    readers = ann, bob, table.spectator
    shown = [[each.state() for each in readers]]
    for mover, move in [(ann, "draw"), (ann, "roll"), (ann, "end"), (bob, "draw"), (bob, "step")]:
        mover.play(move)
        shown.append([each.state() for each in readers])
    monkeypatch.delattr(Match, "play")
    site.restart()
    for step, states in enumerate(shown):
        for reader, state in zip(readers, states, strict=True):
            past = reader.past(step=step)
            assert (past["scene"], past["log"]) == (state["scene"], state["log"])
    assert "secret" in words(ann.past(step=1))
    assert ann.past(step=5, public=True) == table.spectator.past()


def test_a_step_is_found_by_line_by_revision_or_by_the_last_move(table):
    ann, bob = table.seats
    ann.play("draw", "scheme", "pass", "end")
    bob.play("roll", "step")
    assert [ann.past(line=line)["step"] for line in range(6)] == [1, 1, 2, 3, 4, 5]
    assert [bob.past(line=line)["step"] for line in range(5)] == [1, 2, 3, 4, 5]
    assert [ann.past(revision=revision)["step"] for revision in (0, 2, 3, 4, 99)] == [0, 2, 2, 3, 5]
    assert [each.past(before_own_move=True)["step"] for each in (ann, bob)] == [2, 4]
    assert [(each.past(step=2)["news"], each.past(step=3)["waiting_for"]) for each in (ann, bob)] == [
        (2, [1]),
        (1, [1]),
    ]


@pytest.mark.parametrize(
    ("place", "refusal"),
    [
        ({"step": 1}, (404, "not_found")),
        ({"line": 0}, (404, "not_found")),
        ({"step": -1}, (400, "bad_request")),
        ({"step": 0, "line": 0}, (400, "bad_request")),
        ({"before_own_move": True}, (403, "forbidden")),
    ],
)
def test_a_place_that_names_no_step_is_refused(table, place, refusal):
    assert problem(table.spectator.ask("GET", "/history", params=place)) == refusal


def test_the_steps_do_not_tell_whether_a_seat_was_asked_for_a_card(table):
    ann, bob = table.seats
    ann.play("provoke", "end")
    bob.play("draw", "end")
    before = table.spectator.state()["step"]
    ann.play("provoke")
    bob.play("pass")
    ann.play("end")
    assert (before, table.spectator.state()["step"]) == (4, 6)


def test_undone_moves_leave_the_line(table, monkeypatch):
    monkeypatch.setattr("tablee.server.tables.steps.KEYFRAME_EVERY", 2)
    ann = table.seats[0]
    ann.play("step", "wait", "step")
    ann.undo()
    ann.undo()
    ann.play("roll")
    assert line_of(ann) == ["", "step", "step roll"]


def test_a_take_back_keeps_the_steps_before_its_move(site):
    ann, bob = site.crew("human", "human").seats
    ann.play("a1")
    bob.play("b1", "b2")
    ann.play("c1")
    bob.take_back("b2")
    assert line_of(ann) == ["", "a1", "a1 b1", "a1 b1 c1"]
    ann.take_back("c1")
    assert line_of(ann) == ["", "a1", "a1 b1"]


def test_an_imported_game_begins_its_history_where_it_was_exported(site, table):
    table.seats[0].play("step", "roll")
    file = table.owner.ask("GET", "/export").content
    ann = site.adopt(site.upload(file)).seats[0]
    ann.play("end")
    assert line_of(ann) == ["step roll", "step roll end"]
    assert ann.past(line=0)["step"] == 0
