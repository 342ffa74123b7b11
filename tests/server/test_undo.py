import pytest

from tests.server.harness import problem


def gist(state):
    return state["scene"], state["log"], state["decision"]["choices"]


def test_moves_are_taken_back_one_by_one_even_after_a_restart(site, table):
    ann, past = table.seats[0], []
    for _ in range(3):
        past.append(gist(ann.state()))
        ann.play("step")
    ann.undo()
    site.restart()
    assert gist(ann.state()) == past.pop()
    while past:
        assert ann.undo().status_code == 200
        assert gist(ann.state()) == past.pop()
    assert not ann.state()["can_undo"]
    assert problem(ann.undo()) == (409, "cannot_undo")


@pytest.mark.parametrize("move", ["roll", "draw", "provoke"])
def test_a_roll_a_reveal_or_another_seats_pass_closes_undo(table, move):
    ann = table.seats[0]
    ann.play("step", move, "step")
    assert ann.undo().status_code == 200
    assert problem(ann.undo()) == (409, "cannot_undo")


def test_a_move_that_opens_another_seats_window_cannot_be_taken_back(table):
    ann, bob = table.seats
    bob.set_windows("always")
    ann.play("step", "provoke")
    assert bob.state()["decision"]
    assert problem(ann.undo()) == (409, "cannot_undo")


def test_undo_belongs_to_the_last_seat_that_moved(table):
    ann, bob = table.seats
    ann.play("end")
    assert [each.state()["can_undo"] for each in (ann, bob, table.host)] == [True, False, False]
    assert problem(bob.undo()) == (409, "cannot_undo")
    bob.play("step")
    assert bob.undo().status_code == 200
    assert problem(ann.undo()) == problem(bob.undo()) == (409, "cannot_undo")


def test_an_automatic_pass_is_undone_with_the_move_before_it(table):
    ann = table.seats[0]
    before = gist(ann.state())
    ann.play("ponder")
    ann.undo()
    assert gist(ann.state()) == before


def test_so_is_a_pass_played_by_a_change_of_setting(table):
    ann = table.seats[0]
    ann.set_windows("always")
    before = gist(ann.state())
    ann.play("ponder")
    ann.set_windows("relevant")
    ann.undo()
    assert gist(ann.state()) == before


def test_decision_ids_are_never_used_again(site, table):
    ann, bob = table.seats
    ids = []
    for _ in range(2):
        ids.append(ann.decision()["id"])
        ann.play("end")
        ids.append(bob.decision()["id"])
        ann.undo()
        site.restart()
    assert len(set(ids)) == 4
    assert problem(bob.send(ids[1], "step")) == (409, "stale")


def test_a_late_repeat_does_not_play_an_undone_move_again(table):
    ann = table.seats[0]
    decision = ann.decision()["id"]
    ann.play("step")
    ann.undo()
    assert ann.send(decision, "step").json() == {"revision": 1}
    assert ann.lines() == []


def test_undo_leaves_a_simultaneous_decision_alone(site):
    ann, bob = site.table(kind="bids").seats
    standing = bob.decision()
    for _ in range(2):
        ann.play("low")
        assert ann.undo().status_code == 200
        assert bob.decision() == standing


def test_a_chained_move_is_taken_back_with_the_one_before_it(table):
    ann = table.seats[0]
    ann.play("step")
    before = gist(ann.state())
    ann.play("step")
    ann.ask("POST", "/moves", json={"decision": ann.decision()["id"], "choice": "step", "chained": True})
    assert len(ann.lines()) == 3
    ann.undo()
    assert gist(ann.state()) == before


def test_a_double_tap_takes_back_one_move(table):
    ann = table.seats[0]
    ann.play("step", "step")
    assert ann.ask("POST", "/undo", json={"revision": 2}).json() == {"revision": 3}
    assert problem(ann.ask("POST", "/undo", json={"revision": 2})) == (409, "stale")


def test_a_reader_who_missed_an_undo_gets_the_whole_log(table):
    ann = table.seats[0]
    ann.play("step", "step")
    ann.undo()
    assert ann.state(since=2, revision=2)["log"] == {"start": 1, "lines": []}
    ann.play("roll")
    assert ann.lines(since=2, revision=2) == ["Player 1: step", "Player 1: roll"]
    assert ann.lines(since=1, revision=3) == ["Player 1: roll"]


def test_an_undone_move_leaves_no_snapshot(site, table):
    table.seats[0].play("roll", "step", "step")
    table.seats[0].undo()
    kept = [(0,), (1,), (2,), (4,)]
    assert site.sql("SELECT revision FROM snapshots WHERE table_id = ? ORDER BY 1", table.id) == kept
