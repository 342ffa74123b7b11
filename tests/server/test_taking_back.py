"""In the toy game, brick `a2` can be laid only on `a1`."""

import pytest

from tests.server.harness import problem


@pytest.fixture
def crew(site):
    return site.crew("human", "human", "human")


def verdict(holder):
    found = holder.team()["verdict"]
    return found["kind"], found["seat"], found["moves"]


def test_a_seat_loses_its_later_moves_and_the_others_keep_theirs(crew):
    ann, bob, _ = crew.seats
    ann.play("a1", "a2")
    bob.play("b1")
    ann.play("c1", "ready")
    bob.play("b2")
    ann.take_back("a2")
    assert bob.played() == "a1 b1 b2"
    assert bob.state()["scene"]["prompt"] == str({"a": 1, "b": 2, "c": 0})
    assert verdict(crew.spectator) == ("done", 0, 3)
    bob.take_back("b2")
    ann.play("a2")
    assert ann.played() == "a1 b1 a2"


def test_undo_takes_back_a_seats_last_move_even_its_ready(crew):
    ann, bob, cat = crew.seats
    ann.play("a1", "ready")
    bob.play("b1")
    assert [each.state()["can_undo"] for each in (ann, bob, cat, crew.host)] == [True, True, False, False]
    ann.undo()
    assert ann.played() == "a1 b1"
    assert ann.state()["decision"]


def test_a_roll_closes_every_move_before_it(crew):
    ann, bob, _ = crew.seats
    ann.play("a1")
    first = ann.open_moves()["a1"]
    bob.play("roll", "b1", "b2")
    assert list(ann.open_moves()) == ["b1", "b2"]
    assert problem(ann.ask("POST", f"/take-backs/{first}")) == (409, "cannot_undo")


def test_an_automatic_pass_goes_with_the_move_before_it(crew):
    ann, bob, _ = crew.seats
    ann.play("a1")
    bob.play("rest", "b1")
    ann.take_back("a1")
    assert (ann.played(), list(ann.open_moves())) == ("rest wake b1", ["rest", "b1"])
    bob.take_back("rest")
    assert ann.played() == ""


def test_everyone_who_would_lose_a_move_must_agree_even_across_a_restart(site, crew):
    ann, bob, cat = crew.seats
    ann.play("a1")
    bob.play("c1", "a2", "b1")
    cat.play("a3")
    ids = ann.open_moves()
    ann.take_back("a1")
    drops = [ids[word] for word in ("a1", "a2", "b1", "a3")]
    assert cat.team()["request"] == {"move": ids["a1"], "asker": 0, "drops": drops, "waiting_for": [1, 2]}
    bob.agree()
    site.restart()
    assert (ann.played(), ann.team()["request"]["waiting_for"]) == ("a1 c1 a2 b1 a3", [2])
    cat.agree()
    site.restart()
    assert (ann.played(), ann.team()["request"], verdict(ann)) == ("c1", None, ("done", 0, 4))


def test_a_move_that_would_now_roll_is_not_played_again(crew):
    ann, bob, _ = crew.seats
    ann.play("a1")
    bob.play("peek")
    ann.take_back("a1")
    bob.agree()
    assert ann.played() == ""


@pytest.mark.parametrize(("seat", "kind"), [(0, "withdrawn"), (1, "refused")])
def test_a_request_for_a_team_mates_move_is_withdrawn_or_refused(crew, seat, kind):
    ann, bob, cat = crew.seats
    bob.play("b1")
    ann.take_back("b1")
    request = ann.team()["request"]
    assert problem(cat.decline()) == problem(cat.agree()) == (403, "forbidden")
    ann.agree()
    crew.seats[seat].decline()
    assert problem(bob.agree(request)) == (409, "stale")
    assert (ann.played(), ann.team()["request"], verdict(ann)) == ("b1", None, (kind, seat, 0))


def test_an_agreement_covers_only_the_moves_that_were_shown(crew):
    ann, bob, cat = crew.seats
    bob.play("b1")
    ann.take_back("b1")
    shown = bob.team()["request"]
    bob.play("a1")
    cat.play("c1", "b2")
    bob.agree(shown)
    cat.agree()
    assert (ann.played(), ann.team()["request"]["waiting_for"]) == ("b1 a1 c1 b2", [1])
    bob.agree()
    assert ann.played() == "c1"


def test_a_roll_ends_a_request(crew):
    ann, bob, cat = crew.seats
    bob.play("b1")
    ann.take_back("b1")
    cat.play("roll")
    assert (ann.played(), ann.team()["request"], verdict(ann)) == ("b1 roll", None, ("lapsed", 0, 0))


def test_while_a_request_waits_only_take_backs_that_need_nobody_go_through(crew):
    ann, bob, cat = crew.seats
    ann.play("a1")
    bob.play("a2")
    cat.play("c1", "c2")
    ann.take_back("a1")
    assert problem(bob.take_back("c1")) == (409, "already_asked")
    cat.undo()
    assert (ann.played(), ann.team()["request"]["waiting_for"]) == ("a1 a2 c1", [1])
    bob.undo()
    assert (ann.played(), ann.team()["request"]) == ("c1", None)


def test_a_request_ends_when_its_move_is_taken_back_by_its_owner(crew):
    ann, bob, _ = crew.seats
    bob.play("b1")
    ann.take_back("b1")
    bob.undo()
    assert (ann.played(), ann.team()["request"]) == ("", None)


def test_a_double_tap_takes_back_one_move(crew):
    ann = crew.seats[0]
    ann.play("a1", "a2")
    path = f"/take-backs/{ann.open_moves()['a2']}"
    ann.ask("POST", path)
    assert problem(ann.ask("POST", path)) == (409, "cannot_undo")
    assert ann.played() == "a1"


def test_decision_ids_are_never_used_again(site, crew):
    ann, bob, _ = crew.seats
    ids = []
    for brick in ("b1", "b2", "b3"):
        ids += [bob.decision()["id"]]
        ann.play("a1")
        ids += [bob.decision()["id"]]
        bob.play(brick)
        ids += [bob.decision()["id"]]
        ann.take_back("a1")
        site.restart()
    assert len(set(ids)) == 9
    assert problem(bob.send(ids[0], "ready")) == (409, "stale")


def test_a_watcher_is_sent_the_lines_that_moved_up(crew):
    ann, bob, _ = crew.seats
    ann.play("a1", "a2")
    bob.play("b1")
    with crew.spectator.watching() as (tab, _):
        ann.take_back("a2")
        log = tab.state()["log"]
    assert (log["start"], [line["text"] for line in log["lines"]]) == (1, ["Player 2: b1"])
    bob.play("b2")
    assert ann.lines(since=3, revision=3) == ann.lines()


def test_only_a_seat_of_a_cooperative_table_takes_back_by_move(crew, table):
    crew.seats[0].play("a1")
    assert problem(crew.spectator.take_back("a1")) == (403, "forbidden")
    assert problem(crew.host.ask("POST", "/release-bots")) == (403, "forbidden")
    ann, bob = table.seats
    ann.play("step")
    assert ann.team() is None
    assert problem(bob.ask("POST", "/take-backs/1")) == (409, "cannot_undo")
    assert problem(bob.agree({"move": 1, "drops": [1]})) == (409, "stale")
