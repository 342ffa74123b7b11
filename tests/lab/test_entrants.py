"""People's own bots, in this process. test_workers.py has them in others."""

import json
from pathlib import Path

import pytest

import tablee
from tablee.lab.entrants import maker_of

SIMULATE = "simulate homm3/skirmish --games 2 --seed 1 --option length=short --workers 0 --json --bots"


def enter(run, body, name="mine.py:Mine"):
    Path("mine.py").write_text(f"import sys\nclass Mine:\n    {body}\n")
    return run(f"{SIMULATE} random,{name}")


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("def choose(self, match, seat): 1 / 0", "raised ZeroDivisionError"),
        ("def choose(self, match, seat): sys.exit(3)", "raised SystemExit: 3"),
        ("def choose(self, match, seat): return 'cheat'", "answered 'cheat', which is not the id"),
        ("def choose(self, match, seat): return match.decisions[0].choices[0]", "answered a Pick"),
        ("def choose(self, match, seat): ...\n    def __init__(self, seed): {}[0]", "raised KeyError"),
    ],
)
def test_a_bots_fault_is_a_counted_crash_that_names_it(run, body, error):
    status, output, _ = enter(run, body)
    errors = [crash["error"] for crash in json.loads(output)["crashes"]]
    assert (status, len(errors)) == (1, 2)
    assert all(f"mine.py:Mine, in seat {seat}, {error}" in errors[game] for game, seat in enumerate((1, 0)))
    saves = sorted(tablee.load(path.read_bytes()).decisions[0].seat for path in Path().glob("*/*.json"))
    assert saves == [0, 1]


@pytest.mark.parametrize(
    ("body", "name", "message"),
    [
        ("def choose(self, match, seat) ...", "mine.py:Mine", "SyntaxError"),
        ("def choose(self, match, seat): ...", "mine.py:Yours", "It has Mine."),
        ("def play(self, match, seat): ...", "mine.py:Mine", "with a method choose(match, seat)"),
        ("def choose(self): ...\n    def __init__(self, seed, depth): ...", "mine.py:Mine", "a seed alone"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_any_game(run, body, name, message):
    status, output, errors = enter(run, body, name)
    assert (status, output) == (2, "")
    assert message in errors


def test_a_bot_can_neither_see_the_truth_nor_spoil_the_game():
    source = """class Spy:
    def choose(self, match, seat):
        seen = match.save()
        match.play(seat, match.decisions[0].choices[0].id)
        return seen"""
    match, make = tablee.new_match("homm3/skirmish", seed=1), maker_of("spy.py:Spy", {"spy.py": source})
    seat, before = match.decisions[0].seat, match.save()
    assert make(1).choose(match, seat) == make(1).choose(match.redeal(seat, 9), seat)
    assert match.save() == before


def test_search_takes_a_budget_after_a_colon(monkeypatch):
    monkeypatch.setattr("tablee.lab.entrants.bot", lambda *given, **named: (given, named))
    assert maker_of("search:200", {})(7) == (("search", 7), {"budget": 200})


def test_the_library_and_so_the_server_never_load_code_by_name():
    with pytest.raises(tablee.TableeError, match="Unknown bot"):
        tablee.bot("tablee.bots:RandomBot")
