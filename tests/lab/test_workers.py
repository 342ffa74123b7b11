"""Real processes, which die."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

import tablee
from tests.lab.processes import SIMULATE, WAITING_BOT, held_workers, until


def is_gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_a_killed_run_leaves_no_worker_and_resumes_to_the_report_of_a_single_process(run):
    Path("waiting.py").write_text(WAITING_BOT)
    expected = run(f"{SIMULATE} --workers 0")[1]
    Path("hold").touch()
    with subprocess.Popen([sys.executable, "-m", "tablee", *SIMULATE.split(), "--workers", "1"]) as command:
        try:
            [worker] = held_workers(1)
            until(lambda: next(Path().glob("*.checkpoint")).read_bytes().count(b"\n") == 5)
        finally:
            command.kill()
    until(lambda: is_gone(worker))
    Path("hold").unlink()
    status, output, errors = run(f"{SIMULATE} --workers 2")
    assert (status, output) == (0, expected)
    assert "4 games already played" in errors
    assert sorted(Path().glob("tablee-*")) == []


def test_a_game_that_kills_its_worker_is_counted_and_saved_and_the_run_goes_on(run):
    Path("deadly.py").write_text(
        "import os, tablee\n"
        "class Deadly:\n"
        "    def __init__(self, seed): self.bot, self.moves = tablee.bot('random', seed), 0\n"
        "    def choose(self, match, seat):\n"
        "        self.moves += 1\n"
        "        if seat == 0 and self.moves == 9: os._exit(7)\n"
        "        return self.bot.choose(match, seat)\n"
    )
    status, output, _ = run(
        "simulate homm3/skirmish --games 2 --seed 1 --workers 1 --json --bots deadly:Deadly,random"
    )
    report = json.loads(output)
    [crash] = report["crashes"]
    assert (status, crash["game"], sum(each["games"]["count"] for each in report["endings"])) == (1, 0, 1)
    assert (
        crash["error"]
        == "The worker process ended with status 7 while deadly:Deadly, in seat 0, was choosing"
    )
    saved = tablee.load(Path(f"tablee-crashes/homm3-skirmish-{crash['seed']}.json").read_bytes())
    assert saved.decision_for(0).id == "0.9"


def test_a_bot_that_never_answers_stops_the_run_and_is_pointed_at(run):
    # The sum never lets go of the interpreter's lock.
    Path("stuck.py").write_text(
        "class Stuck:\n    def choose(self, match, seat):\n        sum(range(10**15))\n"
    )
    status, output, errors = run(
        "simulate homm3/battle --workers 1 --patience 1 --bots stuck.py:Stuck,random"
    )
    assert (status, output) == (2, "")
    assert "no answer within 1 s, in game 0" in errors
    assert 'stuck.py", line 3 in choose' in errors
