import json
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def on_trust(monkeypatch):
    monkeypatch.setattr("tablee.packs.library.vouch", lambda edition, language: 4)


@pytest.fixture
def mine(run):
    Path("mine").mkdir()
    Path("mine/Scenarios.csv").write_text("Id,Name (English),Based on\nduel,The Duel,2")
    Path("mine/Set-ups.csv").write_text("Id,Starting gold\nduel,37")
    assert run("pack import mine --game clash-of-rage --data d") == (
        0,
        "Set-ups: 1 added (duel)\nScenarios: 1 added (duel)\nInstalled “mine”, after 4 bot games.\n",
        "",
    )


def test_an_export_checks_as_the_built_in_pack(run):
    assert run("pack export clash-of-rage out --lang fr")[0] == 0
    assert Path("out/Équipement.csv").read_bytes().startswith("\ufeffIdentifiant;".encode())
    assert run("pack check out") == (0, "It is the same as the built-in pack.\nout has no fault.\n", "")


def test_an_installed_pack_is_listed_exported_and_removed(run, mine):
    (listing,) = json.loads(run("pack list --data d --json")[1])
    assert "clash-of-rage/duel" in run("pack list --data d")[1]
    run("pack export mine again.zip --data d")
    assert json.loads(run("pack check again.zip --json")[1])["checksum"] == listing["checksum"]
    assert run("pack remove MINE --data d")[0] == 0
    assert run("pack list --data d --lang fr")[1].startswith("Aucun pack")


def test_nothing_is_written_over_unasked(run, mine):
    for command in ("pack export clash-of-rage mine", "pack import mine --game clash-of-rage --data d"):
        status, _, error = run(command)
        assert (status, "--replace" in error) == (2, True)
        assert len(list(Path("mine").iterdir())) == 2
    assert run("pack export clash-of-rage mine --replace")[0] == 0


def test_problems_are_printed_as_text_or_as_json_and_nothing_is_installed(run):
    Path("Equipment.csv").write_text("Id,Price\nsling,x\nmaul,y")
    status, _, error = run("pack import Equipment.csv --game clash-of-rage --data d")
    assert (status, error.splitlines()[0]) == (2, "tablee: 2 problems, so nothing was changed:")
    assert not Path("d").exists()
    status, output, _ = run("pack check Equipment.csv --game clash-of-rage --json")
    assert (status, [each["cell"] for each in json.loads(output)["problems"]]) == (2, ["B2", "B3"])


def test_list_and_setup_know_a_made_scenario(run, mine):
    last = json.loads(run("list --pack mine --data d --json")[1])[-1]
    assert (last["id"], last["name"]) == ("clash-of-rage/duel", "The Duel")
    status, output, _ = run("setup clash-of-rage/duel --pack mine --data d")
    assert (status, "The Duel" in output, "37" in output) == (0, True, True)


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("pack exprot", "Did you mean 'export'?"),
        ("pack export euthya e.xlsx --data d", "Did you mean “euthia”?"),
        ("pack export euthia e.ods", "End the name with .xlsx or .zip"),
        ("pack check lost.xlsx", "There is no file or folder lost.xlsx"),
        ("pack check . --game chess", "Unknown game 'chess'"),
        ("pack remove lost --data d", "No pack called “lost”"),
    ],
)
def test_bad_input(run, command, told):
    status, _, error = run(command)
    assert (status, told in error) == (2, True), error
