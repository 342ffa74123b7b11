"""People's saves must open in every later release."""

from random import Random

import msgspec
import pytest

import tablee
from tablee.lab.playout import MOST_DECISIONS
from tablee.server.companion.files import read_file
from tests.companion.phones import Phone
from tests.companion.random_taps import tap_at_random
from tests.conformance import record, scenes
from tests.conformance.cases import play_on


@pytest.mark.parametrize("ruleset", record.rulesets(), ids=lambda ruleset: ruleset.id)
def test_the_schema_is_the_recorded_one(ruleset):
    recorded = record.schema_path(ruleset).read_text(encoding="utf-8")
    assert record.schema(ruleset) == recorded, (
        "The save schema changed. If released saves still open, run `make record`. See docs/library.md."
    )


@pytest.mark.parametrize("scenario", tablee.scenarios(), ids=lambda scenario: scenario.id)
def test_each_scenario_has_a_sample_save_in_the_present_format(scenario):
    assert record.sample_path(scenario).exists(), "Run `make record`."


@pytest.mark.parametrize(
    "path",
    sorted(record.RECORDED.glob("format-*/*.json")),
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_a_recorded_save_opens_and_plays_to_its_end(path):
    match = tablee.load(path.read_bytes())
    scenes.check_scene(match, match.decisions[0].seat, "en")
    assert play_on(match, seed=1, moves=MOST_DECISIONS).outcome is not None
    scenes.check_log(match, None, "en")


@pytest.mark.parametrize("box", record.companions(), ids=lambda box: box.id)
def test_the_notebooks_are_the_recorded_ones_and_have_a_sample(box):
    assert record.sitting_path(box).exists(), "Run `make record`."
    assert record.notebooks(box) == record.notebooks_path(box).read_text(encoding="utf-8"), (
        "A notebook's schema changed. If released sittings still open, run `make record`."
    )


@pytest.mark.parametrize(
    "path",
    sorted(record.RECORDED.glob("format-*/sittings/*.json")),
    ids=lambda path: f"{path.parents[1].name}/{path.stem}",
)
def test_a_recorded_sitting_opens_goes_on_and_is_undone_to_its_start(path):
    sitting, _, _ = read_file(path.read_bytes())
    phone = Phone(sitting)
    tap_at_random(phone, Random(1))
    for _ in phone.sitting.entries:
        phone.undo()
    assert phone.game == msgspec.json.decode(sitting.entries[0].before, type=sitting.keeper.notebook)
