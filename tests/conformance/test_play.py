"""Bots play every registered scenario while each law is checked. Registering a scenario enrols it."""

import os
import subprocess
import sys

import pytest

import tablee
from tablee.games import boxes
from tablee.lab.playout import MOST_DECISIONS, Crash, play_out
from tests.conformance import laws, scenes
from tests.conformance.cases import THOROUGH, all_cases, for_each_scenario, play_on, sample
from tests.conformance.referee import STRIDE, Referee

CASES = all_cases()
# Random heroes do little in the campaign's chapters, so `greedy` must never miss it.
VOID = min((case for case in CASES if case.scenario.id == "euthia/void"), key=lambda case: case.players)
WITH_GREEDY = {str(case): case for case in (*sample(CASES, 8), VOID)}.values()


@pytest.mark.parametrize(
    ("case", "bot"),
    [
        *((case, "random") for case in for_each_scenario(CASES, 6)),
        *((case, "greedy") for case in WITH_GREEDY),
    ],
    ids=str,
)
def test_a_whole_game_keeps_every_law(case, bot, pytestconfig):
    bots = [tablee.bot(bot, case.seed + seat) for seat in range(case.players)]
    # A bot that plans would plan again after each move of another seat.
    interleaved = bot == "random"
    result = play_out(case.scenario, case.options, case.seed, bots, Referee(), interleaved=interleaved).result
    if isinstance(result, Crash):
        report = result.keep(pytestconfig.rootpath / "test-results" / bot)
        pytest.fail(f"{case.options}\n{result.trace}\nThe save is beside {report}", pytrace=False)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_game_handed_on_from_copy_to_copy_goes_as_the_original_does(case):
    match, copy, ledger = case.begin(), case.begin(), laws.CardLedger()
    for move in range(MOST_DECISIONS):
        copy = copy.clone() if move % STRIDE else tablee.load(copy.save())
        assert play_on(copy, move, 1).decisions == play_on(match, move, 1).decisions
        laws.check_decisions(match)
        if move % 10 == 0:
            ledger.follow(match)
        if match.outcome is not None:
            break
    assert copy.outcome is not None
    assert copy.save() == match.save()
    scenes.check_scene(match, 0, "fr")


@pytest.mark.parametrize("box", boxes().values(), ids=lambda box: box.id)
def test_a_seed_gives_the_same_game_in_every_process(box, pytestconfig):
    def fingerprints(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-m", "tests.conformance.fingerprints", box.id]
        return subprocess.check_output(command, env=environment, cwd=pytestconfig.rootpath, text=True)

    first = fingerprints("1")
    assert all(scenario.id in first for scenario in box.scenarios)
    for hash_seed in ("2", "3") if THOROUGH else ("2",):
        assert fingerprints(hash_seed) == first
