"""One bot against another in each game, by default `search` against `greedy`: `python -m benchmarks.search`.

Among rivals, the bots change seats with each game. In Kingdom Rush, a team of each plays the same seeds.
"""

from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path
from statistics import quantiles

from cyclopts import run
from msgspec import Struct, json
from rich.console import Console
from rich.progress import track

import tablee
from benchmarks.series import markdown
from benchmarks.timed import Timed
from tablee.engine.decisions import Outcome
from tablee.games import find_scenario
from tablee.lab.playout import play_out
from tablee.lab.shares import Change, Share

TEAMS = "kingdom-rush"
SCENARIOS = ("homm3/skirmish", "clash-of-rage/standard", "euthia/3", TEAMS)
CHAPTERS = 10


class Game(Struct, frozen=True):
    scenario: str
    options: tuple[tuple[str, str], ...]
    seed: int
    bots: tuple[str, str]
    budget: int | None


class Result(Struct):
    game: Game
    winners: tuple[int, ...]
    times: dict[str, list[float]]
    """The milliseconds of each answer, by bot."""

    def is_won_by(self, bot: str) -> bool:
        """Rivals who tie have not won."""
        return {self.game.bots[seat] for seat in self.winners} == {bot}


def play(game: Game) -> Result:
    times: dict[str, list[float]] = {name: [] for name in game.bots}
    bots = [
        Timed(
            tablee.bot(name, 2 * game.seed + seat, budget=game.budget if name == "search" else None),
            times[name],
        )
        for seat, name in enumerate(game.bots)
    ]
    result = play_out(find_scenario(game.scenario), dict(game.options), game.seed, bots).result
    assert isinstance(result, Outcome), result.trace
    return Result(game, result.winners, times)


def results_of(games: Sequence[Game], processes: int, kept: Path | None) -> list[Result]:
    lines = kept.read_bytes() if kept and kept.exists() else b""
    results = {each.game: each for each in json.Decoder(Result).decode_lines(lines)}
    left = [game for game in games if game not in results]
    with Pool(processes) as pool:
        for result in track(pool.imap(play, left), "Playing", len(left), console=Console(stderr=True)):
            results[result.game] = result
            if kept:
                with kept.open("ab") as file:
                    file.write(json.encode(result) + b"\n")
    return [results[game] for game in games]


def games_of(
    scenario: str, seed: int, bot: str, rival: str, difficulty: str, budget: int | None
) -> list[Game]:
    if scenario != TEAMS:
        return [Game(scenario, (), seed, (rival, bot) if seed % 2 else (bot, rival), budget)]
    chapter, options = f"{TEAMS}/{1 + seed % CHAPTERS}", (("difficulty", difficulty),)
    return [Game(chapter, options, seed, (each, each), budget) for each in (bot, rival)]


def row(results: Sequence[Result], bot: str, rival: str, games: int) -> list[str]:
    won, lost = ({each.game.seed for each in results if each.is_won_by(name)} for name in (bot, rival))
    low, high = Share.of(len(won), games).interval
    least, most = Change.of(len(won - lost), len(lost - won), games).interval
    times = [time for each in results for time in each.times.get(bot, ())]
    centiles = quantiles(times, n=100)
    return [
        f"{len(won)} ({low:.0%}–{high:.0%})",
        str(len(lost)),
        f"{100 * least:+.0f} to {100 * most:+.0f}",
        f"{sum(times) / 1000 / games:.1f} s",
        *(f"{each:,.0f} ms" for each in (centiles[94], centiles[98], max(times))),
    ]


def main(
    *only: str,
    bot: str = "search",
    rival: str = "greedy",
    games: int = 100,
    seed: int = 1,
    difficulty: str = "heroic",
    budget: int | None = None,
    processes: int = 2,
    keep: Path | None = None,
) -> None:
    """Print a row for each game.

    Args:
        only: The scenarios to play as duels, or kingdom-rush.
        bot: The one that is measured.
        rival: Another, to compare it with.
        games: How many games a row.
        seed: The first game's.
        difficulty: Of Kingdom Rush.
        budget: The simulations of `search` for each decision, instead of the default.
        processes: How many games run side by side.
        keep: A file that gets each result as its game ends. Games that it already holds are not played again.
    """
    if bot == rival:
        raise SystemExit(f"--bot and --rival are both {bot}: name two different bots.")
    heading = ["", f"`{bot}` won", f"`{rival}` won", "Lead, in points", "Thought in a game"]
    rows = [[*heading, "95th percentile", "99th", "Slowest"]]
    for scenario in only or SCENARIOS:
        series = [
            game
            for each in range(seed, seed + games)
            for game in games_of(scenario, each, bot, rival, difficulty, budget)
        ]
        rows.append([scenario, *row(results_of(series, processes, keep), bot, rival, games)])
    print(markdown(f"{games} games a row, for two players", rows))


if __name__ == "__main__":
    run(main)
