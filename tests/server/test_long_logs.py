"""A state has only the end of a long log, and a table holds no more in memory."""

import pytest

import tablee
from tests.server.harness import problem


@pytest.fixture(autouse=True)
def short_memory(monkeypatch):
    monkeypatch.setattr("tablee.server.tables.logbook.RECENT_LINES", 3)
    monkeypatch.setattr("tablee.server.api.play.PAGE_OF_LINES", 2)


def words(log):
    return [line["text"].split()[-1][:6] for line in log["lines"]]


def earlier(holder, before):
    return holder.ask("GET", "/log", params={"before": before})


def test_a_state_has_the_last_lines_and_counts_those_that_its_reader_missed(site, table):
    ann, bob = table.seats
    ann.play("step", "draw", "roll", "draw", "step")
    for _ in range(2):
        own, other = ann.state()["log"], bob.state()["log"]
        assert (own["start"], own["skipped"], words(own)) == (3, 3, ["roll", "draw", "secret", "step"])
        assert (other["start"], other["skipped"], words(other)) == (2, 2, ["roll", "draw", "step"])
        assert bob.state(since=1)["log"] == other | {"skipped": 1}
        assert bob.state(since=4)["log"] == {"start": 4, "lines": other["lines"][2:]}
        site.restart()


def test_earlier_lines_come_by_pages_and_keep_their_secrets(table):
    ann, bob = table.seats
    ann.play("step", "draw", "roll", "draw", "step")
    assert [words(earlier(ann, before).json()) for before in (3, 1, 0)] == [["draw", "secret"], ["step"], []]
    for reader in (bob, table.spectator):
        page = earlier(reader, 3).json()
        assert (page["start"], words(page)) == (1, ["draw", "roll"])
    assert problem(earlier(ann, -1)) == (400, "bad_request")


def test_undo_goes_back_further_than_the_lines_in_memory(table):
    ann = table.seats[0]
    ann.play("roll", "draw", *["step"] * 5)
    for lines in range(8, 3, -1):
        seen = ann.state()["revision"]
        ann.undo().raise_for_status()
        assert ann.state(since=lines, revision=seen)["log"] == {"start": lines - 1, "lines": []}
    assert words(ann.state()["log"]) == ["roll", "draw", "secret"]


def test_lines_held_from_before_an_undo_are_not_joined_to_later_ones(table):
    ann = table.seats[0]
    ann.play("step")
    ann.undo()
    ann.play(*["roll"] * 4)
    log = ann.state(since=1, revision=1)["log"]
    assert (log["start"], log["skipped"]) == (1, 1)


def test_an_export_has_the_whole_log(site, table):
    table.seats[0].play("draw", *["roll"] * 5)
    file = table.owner.ask("GET", "/export").content
    assert len(tablee.load(file).log(0)) == 7
    copy = site.adopt(site.upload(file)).seats[0]
    assert copy.state()["log"] == table.seats[0].state()["log"]
    assert words(earlier(copy, 2).json()) == ["draw", "secret"]
