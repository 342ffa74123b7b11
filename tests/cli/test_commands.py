"""The commands, called in this process."""

import json
import re
from importlib.metadata import version
from pathlib import Path

import pytest

import tablee
from tablee.bots import RandomBot
from tablee.cli import main

SIMULATE = "simulate homm3/skirmish --bots random --games 4 --seed 3 --option length=short --workers 0"


def test_version(run):
    assert run("--version") == (0, f"{version('tablee')}\n", "")


@pytest.mark.parametrize("command", ["", "serve"])
@pytest.mark.parametrize(
    ("flags", "changed"),
    [
        ("", {}),
        ("--host ::1 --port 9 --no-browser", {"host": "::1", "port": 9, "open_browser": False}),
        ("--lan", {"host": "0.0.0.0"}),
        ("--workers 3", {"workers": 3}),
        ("--public-url https://games.test/x", {"public_url": "https://games.test/x"}),
        ("--data games --database sqlite:///x", {"data": Path("games"), "database": "sqlite:///x"}),
    ],
)
def test_serving_is_the_default_command(run, monkeypatch, command, flags, changed):
    calls = []
    monkeypatch.setattr("tablee.server.serve", lambda **arguments: calls.append(arguments))
    defaults = {
        "host": "127.0.0.1",
        "port": None,
        "data": None,
        "database": None,
        "workers": 1,
        "open_browser": True,
    }
    defaults["public_url"] = None
    assert run(f"{command} {flags}") == (0, "", "")
    assert calls == [defaults | changed]


def test_list_shows_every_scenario_and_its_options(run):
    status, output, _ = run("list")
    assert status == 0
    assert all(scenario.id in output for scenario in tablee.scenarios())
    assert "short, medium, long" in output


def test_list_as_json(run):
    entries = {entry["id"]: entry for entry in json.loads(run("list --players 2 --json")[1])}
    assert entries["homm3/skirmish"]["players"] == [2]
    assert entries["homm3/skirmish"]["options"]["length"]["values"] == ["short", "medium", "long"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_list_gives_an_army_that_simulate_takes(run, capsys, language):
    listed = " ".join(run(f"list --players 1 --lang {language}")[1].split())
    army = re.search(r"[“«]\s?(h[eé]ros?=.*?)\s?[”»]", listed)[1]
    command = "simulate homm3/neutrals --bots random --games 1 --workers 0 --json --option level=5 --option"
    assert main([*command.split(), f"attacker={army}"]) == 0
    assert json.loads(capsys.readouterr().out)["options"]["attacker"] == army


def test_an_impossible_army_is_bad_input(run):
    status, _, errors = run("simulate homm3/battle --option defender=hero=rion;units=skeletons")
    assert status == 2
    assert "Skeletons" in errors


def test_list_for_a_count_that_no_scenario_has(run):
    assert run("list --players 9") == (0, "No scenario is for 9 players.\n", "")
    assert json.loads(run("list --players 9 --json")[1]) == []


@pytest.mark.parametrize(
    ("terminal", "flag", "word"),
    [
        ("fr_FR.UTF-8", "", "joueurs"),
        ("fr_FR", "--lang en", "players"),
        ("C", "--lang fr", "joueurs"),
        ("de_DE", "", "players"),
    ],
)
def test_the_language_is_the_terminals_unless_one_is_asked_for(run, monkeypatch, terminal, flag, word):
    monkeypatch.setenv("LC_ALL", terminal)
    assert word in run(f"list {flag}")[1]


def test_simulate_prints_json_alone_and_its_progress_apart(run):
    status, output, progress = run(f"{SIMULATE} --players 2 --json")
    report = json.loads(output)
    assert (status, report["games"], report["seed"], report["crashes"]) == (0, 4, 3, [])
    assert report["options"]["length"] == "short"
    assert sum(bot["wins"]["count"] for bot in report["bots"]) + report["draws"]["count"] == 4
    assert "100%" in progress
    assert list(Path().iterdir()) == []


def test_a_drawn_seed_is_reported_and_gives_the_same_report_again(run):
    command = "simulate homm3/skirmish --bots random --games 2 --workers 0 --json"
    output = run(command)[1]
    assert run(f"{command} --seed {json.loads(output)['seed']}")[1] == output


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["4 games, seed 3", "Won by random", "0.0% – 49.0%"]),
        ("fr", ["4 parties, graine 3", "49,0\u00a0%"]),
    ],
)
def test_simulate_prints_a_table(run, language, texts):
    output = run(f"{SIMULATE} --lang {language}")[1]
    assert [text for text in texts if text not in output] == []


@pytest.fixture
def broken_bot(monkeypatch):
    monkeypatch.setattr(RandomBot, "choose", lambda bot, match, seat: "cheat")


@pytest.mark.usefixtures("broken_bot")
def test_crashed_games_are_counted_and_kept(run):
    status, output, errors = run(f"{SIMULATE} --json")
    assert (status, len(json.loads(output)["crashes"])) == (1, 4)
    assert "4 crashed games are kept in tablee-crashes" in errors
    saves = [tablee.load(path.read_bytes()) for path in Path("tablee-crashes").glob("*.json")]
    assert [match.scenario.id for match in saves] == ["homm3/skirmish"] * 4


@pytest.mark.usefixtures("broken_bot")
def test_the_report_survives_a_crash_folder_that_cannot_be_written(run):
    Path("taken").touch()
    status, output, errors = run(f"{SIMULATE} --crashes taken")
    assert status == 2
    assert "Crashed" in output
    assert "Cannot keep the crashed games in taken" in errors
    assert "4 games already played" in run(f"{SIMULATE} --crashes free")[2]
    assert len(list(Path("free").glob("*.json"))) == 4


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("lsit", "Did you mean 'list'?"),
        ("--port many", "--port"),
        ("list --colour", "See `tablee list --help`"),
        ("list --lang de", '"en", "fr"'),
        ("list --players 0", "at least one player"),
        ("simulate", "SCENARIO"),
        ("simulate homm3/skirmsh", "Did you mean 'homm3/skirmish'?"),
        ("simulate homm3/skirmish --players 3", "is for 2 players, not 3"),
        ("simulate homm3/skirmish --bots gredy,random", "Did you mean 'greedy'?"),
        ("simulate homm3/skirmish --bots random,random,random", "one for each of the 2, not 3"),
        ("simulate homm3/skirmish --games 0", "at least one game"),
        ("simulate homm3/skirmish --seed lucky", "--seed"),
        ("simulate homm3/skirmish --option short", "name=value"),
        ("simulate homm3/skirmish --option lenght=short", "Did you mean 'length'?"),
        ("simulate homm3/skirmish --option length=epic", "short, medium, long"),
        ("simulate homm3/skirmish --option length=short --option length=long", "two values"),
        ("simulate homm3/skirmish --bots gredy", "file.py:Class"),
        ("simulate homm3/skirmish --bots search:many", "search:200"),
        ("simulate homm3/skirmish --bots search:0", "search:200"),
        ("simulate homm3/skirmish --bots greedy:5", "Unknown bot 'greedy:5'"),
        ("simulate homm3/skirmish --bots mine.py:Mine", "Cannot read the bot in mine.py"),
        ("simulate homm3/skirmish --bots no_such_bots:Mine", "No module named 'no_such_bots'"),
        ("simulate homm3/skirmish --bots json:Mine", "json has no class Mine"),
        ("simulate homm3/skirmish --workers -1", "0 workers or more"),
        ("simulate homm3/skirmish --workers 2 --scheduler=", "not both"),
        ("simulate homm3/skirmish --sweep length=short", "two or more values"),
        ("simulate homm3/skirmish --sweep length=short,short", "each once"),
        ("simulate homm3/skirmish --sweep length=short,epic", "short, medium, long"),
        ("simulate homm3/skirmish --sweep length=short,long --option length=long", "both set and swept"),
        ("simulate homm3/skirmish --sweep length=short --sweep setup=quick", "one option at a time"),
        ("simulate homm3/skirmish --output report.pdf", ".txt, .json, .csv, .html"),
        ("simulate homm3/skirmish --output nowhere/report.csv", "a folder that exists"),
    ],
)
def test_bad_input_gets_a_message(run, command, message):
    status, output, errors = run(command)
    assert (status, output) == (2, "")
    assert errors.startswith("tablee: ")
    assert message in errors


def test_a_team_wins_or_loses_as_one(run):
    status, output, _ = run(
        "simulate kingdom-rush/2 --players 2 --bots random --games 3 --seed 1 --workers 0"
    )
    assert status == 0
    assert re.search(r"Won by the team\s+0 .*Lost\s+3 ", output, re.DOTALL)
    assert "seat" not in output
