"""`search` against `greedy`: `python -m benchmarks.search`.

Among rivals, `search` changes seat with each game. In Kingdom Rush, a team of each bot plays the same seeds.
"""

from statistics import quantiles
from typing import NamedTuple

from cyclopts import run

import tablee
from benchmarks.series import markdown, play_all
from benchmarks.timed import Timed
from tablee.engine.decisions import Outcome
from tablee.games import find_scenario
from tablee.lab.playout import play_out
from tablee.lab.shares import Share

DUELS = ("homm3/skirmish", "clash-of-rage/standard", "euthia/3")
HEROIC = tuple(f"kingdom-rush/{number}" for number in range(1, 11))


class Game(NamedTuple):
    scenario: str
    seed: int
    bots: tuple[str, str]
    budget: int | None


def play(game: Game) -> tuple[tuple[int, ...], list[float]]:
    """The winners, and the milliseconds of each answer of `search`."""
    times: list[float] = []
    bots = [
        Timed(tablee.bot(name, 2 * game.seed + seat, budget=game.budget), times)
        if name == "search"
        else tablee.bot(name, 2 * game.seed + seat)
        for seat, name in enumerate(game.bots)
    ]
    options = {"difficulty": "heroic"} if game.scenario in HEROIC else {}
    result = play_out(find_scenario(game.scenario), options, game.seed, bots).result
    assert isinstance(result, Outcome), result.trace
    return result.winners, times


def row(title: str, won: int, greedy_won: int, games: int, times: list[float]) -> list[str]:
    low, high = Share.of(won, games).interval
    wins = [f"{won} of {games}", f"{low:.0%}–{high:.0%}", str(greedy_won)]
    return [title, *wins, f"{sum(times) / 1000 / games:.1f} s", f"{quantiles(times, n=20)[-1]:.0f} ms"]


def duel(scenario: str, seeds: range, budget: int | None, processes: int) -> list[str]:
    seatings = (("search", "greedy"), ("greedy", "search"))
    results = play_all(play, [Game(scenario, seed, seatings[seed % 2], budget) for seed in seeds], processes)
    alone = [game.bots[winners[0]] for game, (winners, _) in results.items() if len(winners) == 1]
    times = [time for _, each in results.values() for time in each]
    return row(scenario, alone.count("search"), alone.count("greedy"), len(seeds), times)


def heroic(seeds: range, budget: int | None, processes: int) -> list[str]:
    teams = (("search", "search"), ("greedy", "greedy"))
    games = [Game(HEROIC[seed % len(HEROIC)], seed, team, budget) for seed in seeds for team in teams]
    results = play_all(play, games, processes)
    won = [game.bots[0] for game, (winners, _) in results.items() if winners]
    times = [time for _, each in results.values() for time in each]
    return row("kingdom-rush/1 to /10, Heroic", won.count("search"), won.count("greedy"), len(seeds), times)


def main(*only: str, games: int = 100, seed: int = 1, budget: int | None = None, processes: int = 2) -> None:
    """Print a row for each game.

    Args:
        only: The scenarios to play as duels, or kingdom-rush.
        games: How many games a row.
        seed: The first game's.
        budget: Simulations for each decision, instead of the default.
        processes: How many games run side by side.
    """
    seeds = range(seed, seed + games)
    rows = [
        heroic(seeds, budget, processes) if each == "kingdom-rush" else duel(each, seeds, budget, processes)
        for each in only or (*DUELS, "kingdom-rush")
    ]
    heading = ["", "`search` won", "95% interval", "`greedy` won", "Thought in a game", "95% of answers"]
    print(markdown("Two players", [heading, *rows]))


if __name__ == "__main__":
    run(main)
