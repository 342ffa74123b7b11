"""Run with a game's id, prints a digest of how each of its scenarios goes from a fixed seed."""

import sys
from hashlib import sha256

import tablee
from tablee.games import boxes
from tests.conformance.cases import Case, cases_of, sample

LEAST_GAMES = 3
WITH_GREEDY = 3


def fingerprint(case: Case, names: tuple[str, ...]) -> str:
    match = case.begin()
    bots = [tablee.bot(names[seat % len(names)], seat) for seat in range(case.players)]
    while match.outcome is None:
        seat = match.decisions[0].seat
        match.play(seat, bots[seat].choose(match, seat))
    return sha256(match.save().encode()).hexdigest()


def main(game: str) -> None:
    scenarios = boxes()[game].scenarios
    each = max(1, LEAST_GAMES // len(scenarios))
    cases = [case for n, scenario in enumerate(scenarios) for case in cases_of(scenario, False, n)[-each:]]
    thoughtful = sample(cases, WITH_GREEDY)
    for case in cases:
        print(case, fingerprint(case, ("greedy", "random") if case in thoughtful else ("random",)))


if __name__ == "__main__":
    main(sys.argv[1])
