import pytest

import tablee
from tablee.engine.decisions import Outcome
from tablee.lab import playout
from tablee.lab.playout import play_out
from tests.engine.toys import Auction, Delve, Raid, Toy, Trap, load


def play(root, watch=lambda match: None):
    return play_out(Toy(root), {}, 5, [tablee.bot("random", seat) for seat in range(2)], watch)


def test_a_game_gives_its_outcome_and_shows_every_position():
    seen = []
    played = play(Auction(), lambda match: seen.append(match.outcome))
    assert isinstance(played.result, Outcome)
    assert played.decisions == 6
    assert seen == [None] * 6 + [played.result]


def test_a_crash_keeps_the_position_before_the_move_that_repeats_it(monkeypatch, tmp_path):
    def collapse(step, game):
        game.trace.append("half done")
        raise KeyError("floor")

    monkeypatch.setattr(Trap, "start", collapse)
    crash = play(Raid()).result
    assert (crash.seed, crash.error) == (5, "KeyError: 'floor'")

    report = crash.keep(tmp_path / "new")
    assert "in collapse" in report.read_text(encoding="utf-8")
    match = load(report.with_suffix(".json").read_bytes())
    assert match.game.trace == []
    with pytest.raises(KeyError, match="floor"):
        match.play(*crash.move)


def test_a_crash_in_set_up_has_a_report_but_no_save(monkeypatch, tmp_path):
    monkeypatch.setattr(Raid, "start", lambda step, game: 1 / 0)
    play(Raid()).result.keep(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["toy-raid-5.txt"]


def test_a_dead_end_is_a_crash(monkeypatch):
    def ways(step, game, seat):
        return []

    monkeypatch.setattr(Delve, "ways", ways)
    assert "Dead end" in play(Raid()).result.error


def test_an_endless_game_is_a_crash(monkeypatch):
    monkeypatch.setattr(playout, "MOST_DECISIONS", 4)
    played = play(Auction())
    assert (played.decisions, played.result.error) == (4, "RuntimeError: No end after 4 decisions")


def test_an_interruption_is_not_a_crash():
    def interrupt(match):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play(Auction(), interrupt)
