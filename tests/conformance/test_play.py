"""Bots play every registered scenario while each law is checked. Registering a scenario enrols it."""

import os
import subprocess
import sys
from collections import Counter

import pytest

import tablee
from tablee.bots import BOTS
from tablee.kit.words import LANGUAGES
from tablee.lab.playout import MOST_DECISIONS, Crash, play_out
from tests.conformance import laws, scenes
from tests.conformance.cases import THOROUGH, all_cases, for_each_scenario, play_on, sample

CASES = all_cases()
STRIDE = 100
LONG_GAME = 300
"""Unless thorough, positions past so many are sampled a quarter as often."""


class Referee:
    """Checks the cheap laws at every position, and the others at a sample that has every kind of question."""

    def __init__(self) -> None:
        self._ledger = laws.CardLedger()
        self._asked = Counter()
        self._lines_read = Counter()

    def __call__(self, match):
        laws.check_decisions(match)
        self._ledger.follow(match)
        questions = tuple(decision.question for decision in match.decisions)
        self._asked[questions] += 1
        position = self._asked.total()
        tick, skipped = (position, 0) if THOROUGH or position <= LONG_GAME else divmod(position, 4)
        if self._asked[questions] == 1 or (not skipped and tick % STRIDE == 0):
            self._check_closely(match)
        elif not skipped and tick % 5 == 0:
            scenes.check_scene(match, match.decisions[0].seat, LANGUAGES[tick % len(LANGUAGES)])

    def _check_closely(self, match):
        laws.check_copies(match)
        for seat in laws.readers(match):
            self._ledger.check_secrets(match, seat)
            laws.check_redeal(match, seat)
            for language in LANGUAGES:
                scenes.check_scene(match, seat, language)
                # At the end all is read again, since a line must stand however late it is put into words.
                scenes.check_log(match, seat, language, 0 if match.outcome else self._lines_read[seat])
            self._lines_read[seat] = len(match.log(seat))
        for decision in match.decisions:
            guess = match.redeal(decision.seat, 1)
            for name in BOTS:
                honest = tablee.bot(name, 1).choose(guess, decision.seat)
                assert tablee.bot(name, 1).choose(match, decision.seat) == honest, f"{name} saw a secret"


@pytest.mark.parametrize(
    ("case", "bot"),
    [
        *((case, "random") for case in for_each_scenario(CASES, 6)),
        *((case, "greedy") for case in sample(CASES, 8)),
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


FINGERPRINTS = """
from hashlib import sha256
import tablee
from tablee.games import box_of
from tests.conformance.cases import cases_of

for number, scenario in enumerate(tablee.scenarios()):
    # Each scenario once, the player counts in turn, and each game at least three times.
    for case in cases_of(scenario, False, number)[-max(1, 3 // len(box_of(scenario).scenarios)) :]:
        match = case.begin()
        bots = [tablee.bot(("greedy", "random")[seat % 2], seat) for seat in range(case.players)]
        while match.outcome is None:
            seat = match.decisions[0].seat
            match.play(seat, bots[seat].choose(match, seat))
        print(case, sha256(match.save().encode()).hexdigest())
"""


def test_a_seed_gives_the_same_game_in_every_process(pytestconfig):
    def fingerprints(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", FINGERPRINTS]
        return subprocess.check_output(command, env=environment, cwd=pytestconfig.rootpath, text=True)

    first = fingerprints("1")
    assert all(scenario.id in first for scenario in tablee.scenarios())
    assert first == fingerprints("2") == fingerprints("3")
