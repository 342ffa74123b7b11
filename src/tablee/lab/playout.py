"""One game between bots, played to its end or to its crash."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from tablee.bots import Bot
from tablee.engine.decisions import Outcome
from tablee.engine.match import Match
from tablee.engine.scenario import Scenario

MOST_DECISIONS = 100_000
"""A game that takes more is held to be endless."""

Move = tuple[int, str]


class Crash(Struct, frozen=True, tag=True):
    """An exception, a dead end or an endless game."""

    scenario: str
    seed: int
    error: str
    trace: str
    move: Move | None
    """The seat and the choice that failed, if a move did."""
    save: str | None
    """The last sound position. None if there was none."""

    def keep(self, folder: Path) -> Path:
        """Write a report, with the save beside it. Gives the report's path."""
        folder.mkdir(parents=True, exist_ok=True)
        report = folder / f"{self.scenario.replace('/', '-')}-{self.seed}.txt"
        heading = f"Scenario: {self.scenario}\nSeed: {self.seed}\nMove: {self.move}"
        report.write_text(f"{heading}\n\n{self.trace}", encoding="utf-8")
        if self.save is not None:
            report.with_suffix(".json").write_text(self.save, encoding="utf-8")
        return report


class Playout(Struct, frozen=True):
    result: Outcome | Crash
    decisions: int


def play_out(
    scenario: Scenario,
    options: Mapping[str, str],
    seed: int,
    bots: Sequence[Bot],
    watch: Callable[[Match], None] = lambda match: None,
    *,
    interleaved: bool = False,
) -> Playout:
    """Play with a bot in each seat. `watch` sees every position, and what it raises is a crash too.

    Seats that have decisions of their own at once play them out in seat order, as at a table, unless they
    are `interleaved` move by move.
    """

    def begin() -> Match:
        return Match.begin(scenario, len(bots), seed, options)

    moves: list[Move] = []
    move = None
    try:
        match = begin()
        watch(match)
        while match.outcome is None:
            if len(moves) == MOST_DECISIONS:
                raise RuntimeError(f"No end after {MOST_DECISIONS} decisions")
            seat = next_seat(match, len(moves), interleaved=interleaved)
            move = seat, bots[seat].choose(match, seat)
            match.play(*move)
            moves.append(move)
            move = None
            watch(match)
    except Exception as error:
        summary = f"{type(error).__name__}: {error}"
        crash = Crash(scenario.id, seed, summary, traceback.format_exc(), move, save_after(begin, moves))
        return Playout(crash, len(moves))
    return Playout(match.outcome, len(moves))


def next_seat(match: Match, moves: int, *, interleaved: bool = False) -> int:
    """Seats take turns to answer first, or seat 0 would settle every question put to a team."""
    turn = moves if match.decisions[0].shared or interleaved else 0
    return match.decisions[turn % len(match.decisions)].seat


def save_after(begin: Callable[[], Match], moves: Sequence[Move]) -> str | None:
    # A crash leaves a move half made. Replaying costs sound games nothing, unlike a clone before each move.
    with suppress(Exception):
        match = begin()
        for move in moves:
            match.play(*move)
        return match.save()
    return None
