"""How strong and how quick `greedy` is, against `random` with seats rotated: `python -m benchmarks.bots`."""

from itertools import product
from statistics import quantiles

from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.timed import Timed
from tablee.games import find_scenario
from tablee.lab.record import play
from tablee.lab.simulation import Simulation
from tablee.lab.tally import Tally


def measure(mode: str, length: str, games: int, seed: int) -> int:
    """Print one length's figures. Gives the number of crashes."""
    times: list[float] = []

    def make_bot(name: str, seed: int) -> tablee.Bot:
        bot = tablee.bot(name, seed)
        return Timed(bot, times) if name == "greedy" else bot

    scenario = find_scenario(f"homm3/{mode}")
    simulation = Simulation(scenario, 2, ["greedy", "random"], games, seed, {"length": length}, make_bot)
    tally = Tally(simulation)
    for game in range(games):
        tally.add(game, play(simulation, game))
    report = tally.report()
    wins, centiles = report.bots[0].wins, quantiles(times, n=100)
    endings = {each.name: each.games.count for each in report.endings}
    print(
        f"{f'{mode}, {length}':18} won {wins.count} of {games} ({wins.rate:.1%}; "
        f"95% interval {wins.interval[0]:.1%}–{wins.interval[1]:.1%}), "
        f"{report.draws.count} drawn, {len(report.crashes)} crashed; endings: {endings}\n"
        f"{'':18} {len(times):,} answers: p50 {centiles[49]:.1f} ms, p95 {centiles[94]:.1f} ms, "
        f"max {max(times):.1f} ms"
    )
    return len(report.crashes)


def main(*, games: int = 200, seed: int = 1) -> int:
    """Play each length of Skirmish and Adventure, and fail if a game crashes.

    Args:
        games: How many games of each length.
        seed: The same seed plays the same games.
    """
    print(f"{machine.describe()}\ngreedy against random, seed {seed}\n")
    series = product(("skirmish", "adventure"), ("short", "medium", "long"))
    return int(sum(measure(mode, length, games, seed) for mode, length in series) > 0)


if __name__ == "__main__":
    run(main)
