"""Bot games of Euthia: how often the goal is met, and which rules fire. `python -m benchmarks.euthia`."""

from collections import Counter
from statistics import fmean
from typing import Literal, NamedTuple

from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.euthia_rules import EXPECTED, names
from benchmarks.series import markdown, play_all
from benchmarks.timed import Timed, summary
from tablee.engine.chance import Chance
from tablee.lab.playout import Crash, play_out

Part = Literal["rivals", "fellowship", "paths", "void"]
COUNTS = (1, 2, 3, 4)
WINS = ("success", "silver", "gold", "diamond", "victory")
# Through the list of games, as a table's workers do, or a bot's first answer would count their import.
MODES = {each.id: each for each in tablee.scenarios() if each.ruleset.id == "euthia"}


class Row(NamedTuple):
    part: Part
    scenario: str
    counts: tuple[int, ...]
    options: tuple[tuple[str, str], ...] = ()


class Game(NamedTuple):
    row: Row
    players: int
    bot: str
    number: int
    seed: int


class Result(NamedTuple):
    ending: str
    events: Counter[str]
    times: list[float]


def rows_of(key: str) -> list[Row]:
    """Every difficulty in solo and among rivals, and the lowest in Fellowship."""
    mode = MODES[key]
    if mode.players != COUNTS:
        return [Row("paths" if mode.players == (1,) else "void", key, mode.players)]
    options = mode.options_for(2)
    rows = [Row("rivals", key, COUNTS, (("difficulty", level),)) for level in options["difficulty"].values]
    if "fellowship" in options["mode"].values:
        rows.append(Row("fellowship", key, COUNTS[1:], (("mode", "fellowship"),)))
    return rows


def play(game: Game) -> Result:
    # A scenario's rows share their seeds, so that only the options tell them apart.
    row = game.row
    seeds = Chance.seeded(game.seed, f"{row.scenario} {game.players} {game.number}")
    times, matches = [], []
    bots = [Timed(tablee.bot(game.bot, seeds.below(2**53)), times) for _ in range(game.players)]
    result = play_out(MODES[row.scenario], dict(row.options), seeds.below(2**53), bots, matches.append).result
    if isinstance(result, Crash):
        raise RuntimeError(f"{game} crashed:\n{result.trace}")
    return Result(
        result.ending, Counter(name for event in matches[-1].log(None) for name in names(event)), times
    )


def main(*, only: list[Part] | None = None, games: int = 30, seed: int = 1, processes: int = 2) -> None:
    """Fail if a game crashes, or if one of the listed rules never fires.

    Args:
        only: Play these parts, and not all four.
        games: How many games for each row, player count and bot.
        seed: The same seed plays the same games.
        processes: How many games are played at once.
    """
    rows = sorted(row for key in MODES for row in rows_of(key) if not only or row.part in only)
    wanted = [
        Game(row, players, bot, number, seed)
        for row in rows
        for players in row.counts
        for bot in ("greedy", "random")
        for number in range(games)
    ]
    results = play_all(play, wanted, processes)

    def played(**fields: object) -> list[Result]:
        return [results[game] for game in wanted if fields.items() <= game._asdict().items()]

    def wins(**fields: object) -> str:
        return f"{fmean(each.ending in WINS for each in found):.0%}" if (found := played(**fields)) else ""

    table = [["Scenario", "Options", *map(str, COUNTS), "`random`", "Endings"]]
    for row in rows:
        cells = [wins(row=row, bot="greedy", players=players) for players in COUNTS]
        endings = dict(Counter(result.ending for result in played(row=row, bot="greedy")))
        options = " ".join(value for _, value in row.options)
        table.append([row.scenario, options, *cells, wins(row=row, bot="random"), str(endings)])
    print(f"{machine.describe()}\n{len(results):,} bot games, seed {seed}")
    print(markdown("Games in which `greedy` met the goal, by player count", table), end="\n\n")

    unfired = []
    for key in dict.fromkeys((row.part, row.scenario) for row in rows):
        found = (result for row in rows if row[:2] == key for result in played(row=row, bot="greedy"))
        events = sum((result.events for result in found), Counter())
        print(*key, {name: events[name] for name in EXPECTED[key].split()})
        unfired += [f"{name} in {' '.join(key)}" for name in EXPECTED[key].split() if not events[name]]
    print(f"\ngreedy, {summary([time for result in played(bot='greedy') for time in result.times])}")
    if unfired:
        raise SystemExit(f"Never fired: {', '.join(unfired)}")


if __name__ == "__main__":
    run(main)
