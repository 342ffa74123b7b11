"""`tablee setup`, with Tablée's own games."""

import json

import pytest

from tablee.games import keepers_by_id
from tablee.server.companion.sheets import new_sheet


@pytest.mark.parametrize("keeper", keepers_by_id().values(), ids=lambda keeper: keeper.id)
def test_every_sheet_prints_whole_and_no_fact_hides_another_key(run, keeper):
    players = keeper.players[-1]
    status, output, _ = run(f"setup {keeper.id} --players {players} --lang fr")
    sheet = new_sheet(keeper.id, players, None, "fr")
    steps = [step for section in sheet.sections for step in section.steps]
    assert (status, output.count("[ ]")) == (0, len(steps))
    assert not sheet.facts.keys() & {"scenario", "players", "options", "sections"}


def test_euthia_s_json_has_its_rounds_start_and_tiles(run):
    sheet = json.loads(run("setup euthia/2 --players 3 --option mode=fellowship --json")[1])
    assert (sheet["scenario"], sheet["players"], sheet["options"]["mode"]) == ("euthia/2", 3, "fellowship")
    assert type(sheet["rounds"]) is int
    assert sheet["start"].keys() >= {"gold", "reputation", "items"}
    assert {len(counts) for counts in sheet["tiles"].values()} == {len(sheet["tiles"]["ordinary"])}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "SCENARIO"),
        ("eutia/2", "Did you mean 'euthia/2'?"),
        ("euthia/2 --players 0", "not 0"),
        ("euthia/2 --players two", "--players"),
        ("euthia/2 --option hard", "name=value"),
        ("euthia/2 --option difficulty=easy", "Unknown difficulty 'easy'"),
        ("euthia/1 --players 2 --option mode=fellowship", "Use mode competitive"),
        ("euthia/2 --lang de", "--lang"),
    ],
)
def test_a_bad_argument_is_named(run, arguments, cause):
    status, output, errors = run(f"setup {arguments}")
    assert (status, output) == (2, "")
    assert cause in errors
