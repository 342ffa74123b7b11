"""People's saves must open in every later release."""

import pytest

import tablee
from tablee.lab.playout import MOST_DECISIONS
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
