import json
from pathlib import Path

import pytest
from msgspec.structs import replace

import tablee
from tablee import packs
from tests.conformance.cases import play_on

SIMULATE = "--bots random --games 1 --seed 1 --workers 0"


@pytest.fixture(scope="module")
def moles(tmp_path_factory):
    """A pack's file: the clans are moles, and the standard game and a made one last a single turn."""
    edition = packs.builtin("clash-of-rage")
    made = edition.contents.make_scenario(edition.pack, "burrow", "standard")
    tables = ("scenarios", *edition.contents.page(made, "standard"))
    rows = {table: {"burrow": made.rows(table)["burrow"]} for table in tables}
    rows["setups"] = dict.fromkeys(("standard", "burrow"), replace(made.setups["standard"], turn_limit=1))
    looks = {"clans": {name: {"name_en": f"Moles of {name}"} for name in made.clans}}
    path = tmp_path_factory.mktemp("packs") / "moles.zip"
    path.write_bytes(packs.write(packs.edit(edition, rows, "en", looks=looks), "en", "zip"))
    return path


def test_a_sweep_compares_packs(run, moles):
    command = f"simulate clash-of-rage/standard {SIMULATE} --sweep pack={moles},built-in --output r.json"
    status, text, _ = run(command)
    short, usual = json.loads(Path("r.json").read_bytes())["reports"]
    assert (status, short["pack"], usual["pack"]) == (0, "moles", None)
    assert short["length"]["most"] < usual["length"]["least"] / 2
    assert "Moles of" in text


def test_a_scenario_made_in_a_pack(run, moles):
    status, text, _ = run(f"simulate clash-of-rage/burrow {SIMULATE} --pack {moles} --output r.html")
    assert (status, text.split(":")[0]) == (0, "clash-of-rage/burrow")
    assert "<h1>Clash of Rage · Burrow</h1>" in Path("r.html").read_text(encoding="utf-8")


def test_an_environment_keeps_its_pack_through_resets(moles):
    env = tablee.env("clash-of-rage/standard", pack=moles)
    env.reset()
    assert play_on(env.match, 1, 1000).view(None).state.turn == 1


@pytest.mark.parametrize(
    ("flags", "message"), [("--pack nothing --data .", "nothing"), ("--pack a --sweep pack=a,b", "both set")]
)
def test_a_bad_pack_is_refused(run, flags, message):
    status, _, errors = run(f"simulate clash-of-rage/standard {SIMULATE} {flags}")
    assert status == 2
    assert message in errors
