"""Bots vouch for a pack."""

import dataclasses

import pytest
from msgspec.structs import replace

from tablee.games import boxes
from tablee.packs import PackError, builtin, trials, vouch, vouching
from tablee.packs.edition import merged
from tests.packs.files import CLASH, clash, csv, folder


@pytest.fixture
def briefly(monkeypatch):
    monkeypatch.setattr(trials, "MOST_DECISIONS", {"greedy": 5, "random": 30})
    monkeypatch.setattr(trials, "_set_ups", lambda edition: iter([trials.Trial("clash-of-rage/2", 2, {})]))


def test_made_and_changed_scenarios_are_played_first():
    files = {"Scenarios.csv": "Id,Based on\nduel,2", "Set-ups.csv": "Id,Starting gold\n13,9"}
    games = [trial.scenario for trial in trials.plan_games(clash(folder(files)))]
    assert games[:2] == ["clash-of-rage/duel", "clash-of-rage/13"]
    assert trials.FEWEST_GAMES <= len(games) <= trials.MOST_GAMES


def test_a_sound_pack_passes(briefly):
    assert trials.try_out(clash(csv("Id,Slot,Price\ncape,armour,1")), "en") == trials.Verdict(1, ())


def test_a_log_line_that_fails_in_french_refuses_the_pack(briefly, monkeypatch):
    def narrate(event, view, words):
        assert words.language == "en", "no such line"

    monkeypatch.setattr(
        trials, "box_of", lambda scenario: dataclasses.replace(boxes()[CLASH], narrate=narrate)
    )
    (problem,) = trials.try_out(builtin(CLASH), "en").problems
    assert (
        "A bot game of clash-of-rage/2 for 2 players broke down (AssertionError: no such line"
        in problem.message
    )


def test_the_child_process_tells_what_broke():
    # A fault that the checks would have caught, so that the games meet it.
    base = builtin(CLASH)
    rows = {"setups": {"6": replace(base.pack.setups["6"], layouts=("N2", "lost", "N4"))}}
    with pytest.raises(PackError, match=r"clash-of-rage/6 ne peut pas être mis en place à 3 joueurs"):
        vouch(dataclasses.replace(base, pack=merged(base, rows, {})), "fr")


def test_games_that_do_not_end_are_stopped(monkeypatch):
    monkeypatch.setattr(vouching, "MOST_SECONDS", 0.01)
    with pytest.raises(PackError, match="had not ended"):
        vouch(builtin(CLASH), "en")
