import json
from pathlib import Path

import pytest

from tablee.lab.checkpoint import Checkpoint
from tablee.lab.job import Runner
from tablee.lab.planning import plan

SIMULATE = "simulate homm3/neutrals --bots random --games 6 --workers 0 --json"
KEPT = f"{SIMULATE} --seed 4 --checkpoint kept"


@pytest.fixture
def played(monkeypatch):
    """The tasks that were played. Ctrl-C comes at the first try of any task in `played.stops`."""

    class Tasks(list):
        stops: set[int]

    tasks, play = Tasks(), Runner.play
    tasks.stops = set()

    def counted(runner, task):
        if task in tasks.stops:
            tasks.stops.remove(task)
            raise KeyboardInterrupt
        tasks.append(task)
        return play(runner, task)

    monkeypatch.setattr(Runner, "play", counted)
    return tasks


def test_after_ctrl_c_the_same_command_goes_on_with_the_seed_that_was_drawn(run, played):
    played.stops = {4}
    status, _, errors = run(SIMULATE)
    assert status == 130
    assert "Stopped after 4 games" in errors
    status, report, _ = run(SIMULATE)
    assert (status, played, list(Path().iterdir())) == (0, [0, 1, 2, 3, 4, 5], [])
    assert run(f"{SIMULATE} --seed {json.loads(report)['seed']}")[1] == report


def test_a_checkpoint_cut_anywhere_gives_the_same_report(run, played):
    report, whole = run(KEPT)[1], Path("kept").read_bytes()
    heading = whole.index(b"\n") + 1
    for size in (0, 5, heading - 1, heading, heading + 9, len(whole) // 2, len(whole) - 1):
        played.clear()
        Path("kept").write_bytes(whole[:size])
        assert (run(KEPT)[1], Path("kept").read_bytes()) == (report, whole)
        assert played == list(range(max(0, whole[:size].count(b"\n") - 1), 6))


def test_a_named_checkpoint_serves_a_shorter_or_a_longer_run(run, played):
    short = run(KEPT.replace("--games 6", "--games 3"))[1]
    run(KEPT)
    assert run(KEPT.replace("--games 6", "--games 3"))[1] == short
    run(KEPT)
    assert played == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("command", "what"),
    [
        (KEPT.replace("--seed 4", "--seed 5"), "its seed"),
        (KEPT.replace("random", "greedy"), "its bots"),
        (f"{KEPT} --option level=7", "its options or packs"),
    ],
)
def test_the_checkpoint_of_another_job_is_refused_and_left_alone(run, command, what):
    run(KEPT)
    before = Path("kept").read_bytes()
    status, _, errors = run(command)
    assert (status, Path("kept").read_bytes()) == (2, before)
    assert f"another job: it differs in {what}." in errors


@pytest.mark.parametrize("text", ["my notes", "my\nnotes\n"])
def test_a_file_that_is_no_checkpoint_is_left_alone(run, text):
    Path("kept").write_text(text)
    assert "kept is not a checkpoint" in run(KEPT)[2]
    assert Path("kept").read_text() == text


def test_two_runs_never_share_a_checkpoint(run):
    job = plan("homm3/neutrals", 1, ["random"], 6, 4, {})
    with Checkpoint(job, Path("kept"), any_seed=False):
        assert "Another run is using kept" in run(KEPT)[2]
    with Checkpoint(job, None, any_seed=False) as first, Checkpoint(job, None, any_seed=False) as second:
        assert first.path != second.path
