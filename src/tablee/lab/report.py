"""What a simulation showed. These types are the output of `tablee simulate --json`."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, median
from typing import Self

from msgspec import Struct

from tablee.engine.decisions import Outcome
from tablee.lab.playout import Crash, Playout
from tablee.lab.simulation import Simulation

_Z = NormalDist().inv_cdf(0.975)


class Share(Struct, frozen=True):
    count: int
    rate: float
    interval: tuple[float, float]
    """Wilson's, at 95%, which stays honest for few games and for rates near 0 or 1."""

    @classmethod
    def of(cls, count: int, total: int) -> Self:
        centre = (count + _Z**2 / 2) / (total + _Z**2)
        margin = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
        low, high = max(0.0, centre - margin), centre + margin
        return cls(count, round(count / total, 4), (round(low, 4), round(high, 4)))


class BotResult(Struct, frozen=True):
    name: str
    wins: Share


class SeatResult(Struct, frozen=True):
    seat: int
    wins: Share


class Length(Struct, frozen=True):
    """In decisions."""

    least: int
    median: float
    mean: float
    most: int


class CrashedGame(Struct, frozen=True):
    game: int
    seed: int
    error: str


class Report(Struct, frozen=True):
    """Shares are of all games, crashed ones included."""

    scenario: str
    players: int
    options: dict[str, str]
    seed: int
    games: int
    bots: list[BotResult]
    seats: list[SeatResult]
    draws: Share
    """Games that ended without a winner."""
    length: Length | None
    """Of the games that ended, if any did."""
    crashes: list[CrashedGame]


def summarise(simulation: Simulation, playouts: Sequence[Playout]) -> Report:
    total = len(playouts)
    winners = {
        game: playout.result.winners
        for game, playout in enumerate(playouts)
        if isinstance(playout.result, Outcome)
    }
    lengths = [playouts[game].decisions for game in winners]

    def bot_wins(entrant: int) -> int:
        return sum(simulation.seat_of(entrant, game) in seats for game, seats in winners.items())

    def seat_wins(seat: int) -> int:
        return sum(seat in seats for seats in winners.values())

    return Report(
        scenario=simulation.scenario.id,
        players=simulation.players,
        options=simulation.options,
        seed=simulation.seed,
        games=total,
        bots=[BotResult(name, Share.of(bot_wins(n), total)) for n, name in enumerate(simulation.bots)],
        seats=[SeatResult(seat, Share.of(seat_wins(seat), total)) for seat in range(simulation.players)],
        draws=Share.of(sum(not seats for seats in winners.values()), total),
        length=Length(min(lengths), median(lengths), round(fmean(lengths), 1), max(lengths))
        if lengths
        else None,
        crashes=[
            CrashedGame(game, playout.result.seed, playout.result.error)
            for game, playout in enumerate(playouts)
            if isinstance(playout.result, Crash)
        ],
    )
