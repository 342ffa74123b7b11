"""Follows a game, and decides which laws to check at each position and for whom."""

from collections import Counter
from itertools import cycle, product

import tablee
from tablee import Match
from tablee.kit.words import LANGUAGES
from tests.conformance import laws, scenes
from tests.conformance.cases import THOROUGH

STRIDE = 100
SCENE_STRIDE = 5
LONG_GAME = 300
"""Unless thorough, positions past so many are sampled a quarter as often."""


class Referee:
    """Checks the cheap laws at every position, and the others at a sample that has every kind of question."""

    def __init__(self) -> None:
        self._ledger = laws.CardLedger()
        self._asked = Counter()
        self._lines_read = Counter()
        self._close_checks = 0

    def __call__(self, match: Match) -> None:
        laws.check_decisions(match)
        self._ledger.follow(match)
        questions = tuple(decision.question for decision in match.decisions)
        self._asked[questions] += 1
        position = self._asked.total()
        tick, skipped = (position, 0) if THOROUGH or position <= LONG_GAME else divmod(position, 4)
        if self._asked[questions] == 1 or (not skipped and tick % STRIDE == 0):
            self._check_closely(match)
        elif not skipped and tick % SCENE_STRIDE == 0:
            scenes.check_scene(match, match.decisions[0].seat, LANGUAGES[tick % len(LANGUAGES)])

    def _check_closely(self, match: Match) -> None:
        self._close_checks += 1
        laws.check_copies(match)
        for seat in laws.readers(match):
            self._ledger.check_secrets(match, seat)
        for seat in self._readers(match):
            laws.check_redeal(match, seat)
            in_full = THOROUGH or match.outcome or match.decision_for(seat)
            for language in LANGUAGES if in_full else [LANGUAGES[self._close_checks % len(LANGUAGES)]]:
                scenes.check_scene(match, seat, language)
        self._read_logs(match)
        for decision in match.decisions:
            guess = match.redeal(decision.seat, 1)
            for name in ("random", "greedy"):
                honest = tablee.bot(name, 1).choose(guess, decision.seat)
                assert tablee.bot(name, 1).choose(match, decision.seat) == honest, f"{name} saw a secret"

    def _readers(self, match: Match) -> list[int | None]:
        """Unless thorough or at the end: one who is asked and one who is not, each in turn."""
        everyone = laws.readers(match)
        if THOROUGH or match.outcome:
            return everyone
        asked = [decision.seat for decision in match.decisions]
        others = [seat for seat in everyone if seat not in asked]
        return [each[self._close_checks % len(each)] for each in (asked, others)]

    def _read_logs(self, match: Match) -> None:
        """As they grow, then whole, since a line must stand however late it is put into words.

        Unless thorough, one seat reads along, and at the end each reader has one of the languages.
        """
        everyone = laws.readers(match)
        if THOROUGH:
            readings = product(everyone, LANGUAGES)
        else:
            readings = zip(everyone, cycle(LANGUAGES)) if match.outcome else [(0, LANGUAGES[-1])]
        for seat, language in readings:
            scenes.check_log(match, seat, language, 0 if match.outcome else self._lines_read[seat, language])
            self._lines_read[seat, language] = len(match.log(seat))
