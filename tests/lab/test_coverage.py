"""Each game's `reference/logged.toml`, and its words for a report, against its code and its games."""

import re

import pytest

import tablee
from tablee.games import boxes
from tablee.lab.coverage import scopes_in, sort_rules
from tablee.lab.record import play
from tablee.lab.simulation import Simulation
from tests.conformance.cases import all_cases, sample


@pytest.mark.parametrize("box", boxes().values(), ids=lambda box: box.id)
def test_the_logged_rules_are_those_that_the_code_cites(box):
    paths = [path for part in ("rules", "scenarios") for path in (box.folder / part).rglob("*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in paths)
    emitted = set(re.findall(r'emit\(\s*"\w+",\s*"([A-Z]-\d+)"', code))
    listed = {number for scope in scopes_in(box.folder) for number in scope.rules.split()}
    assert emitted
    assert emitted - listed == set(), "Add them to reference/logged.toml"
    assert listed - set(re.findall(r'"([A-Z]-\d+)"', code)) == set(), "No rule logs them"


@pytest.mark.parametrize("case", sample(all_cases(), 4), ids=str)
def test_a_game_fires_only_rules_that_it_is_said_to_and_its_result_has_words(case):
    game = play(Simulation(case.scenario, case.players, ["random"], 1, case.seed, case.options), 0)
    assert (
        set(game.rules) - set(sort_rules(case.scenario, case.players, case.options, {}).never_fired) == set()
    )
    box = tablee.games.box_of(case.scenario)
    keys = [f"outcome.{game.ending}", *(f"{box.factions.kind}.{name}" for name in game.factions)]
    assert [key for key in keys if key not in box.words("fr")] == []
