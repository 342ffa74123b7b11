"""What is kept of a game once it is over."""

from collections import deque
from collections.abc import Callable

from msgspec import Struct

from tablee.bots import Bot
from tablee.engine.match import Match
from tablee.games import box_of
from tablee.lab.playout import Crash
from tablee.lab.simulation import Entrant, Simulation


class Ended(Struct, frozen=True, tag=True):
    decisions: int
    winners: tuple[int, ...]
    ending: str
    factions: tuple[str, ...]
    """By seat. Empty in a game that has none."""
    rules: tuple[str, ...]
    """Those that the log cites."""


class Record(Struct, frozen=True, array_like=True):
    task: int
    result: Ended | Crash


def play(
    simulation: Simulation, game: int, wrap: Callable[[Entrant], Bot] = lambda bot: bot
) -> Ended | Crash:
    seed, bots = simulation.seat(game)
    latest: deque[Match] = deque(maxlen=1)
    playout = simulation.play(seed, list(map(wrap, bots)), latest.append)
    if isinstance(playout.result, Crash):
        return playout.result
    match, factions = latest[0], box_of(simulation.scenario).factions
    return Ended(
        playout.decisions,
        playout.result.winners,
        playout.result.ending,
        tuple(factions.of(match.game, seat) for seat in range(match.players)) if factions else (),
        tuple(sorted({event.rule for event in match.game.journal.since()})),
    )
